#include "textflag.h"

// Each macro treats the eight columns at a byte offset, whose sums a register holds.
#define LOAD(offset, sum) VMOVUPS offset(DI), sum
#define STEP(offset, sum) VMULPS offset(BX), Y8, Y9; VADDPS Y9, sum, sum
#define STORE(offset, sum) VMOVUPS sum, offset(DI)

#define ONE(op) op(0, Y0)
#define FOUR(op) ONE(op); op(32, Y1); op(64, Y2); op(96, Y3)
#define EIGHT(op) FOUR(op); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)

// BLOCKS takes width columns at a time down all the rows of b, while so many are left.
#define BLOCKS(each, width, block, row, done) \
block: \
	CMPQ CX, $width; \
	JLT  done; \
	each(LOAD); \
	MOVQ DX, BX; \
	XORQ AX, AX; \
row: \
	VBROADCASTSS (SI)(AX*4), Y8; \
	each(STEP); \
	ADDQ R9, BX; \
	INCQ AX; \
	CMPQ AX, R8; \
	JLT  row; \
	each(STORE); \
	ADDQ $(4*width), DI; \
	ADDQ $(4*width), DX; \
	SUBQ $width, CX; \
	JMP  block; \
done:

// func addRowAVX(y, x, b []float32)
// x is not empty, and b holds len(x) rows of len(y) columns.
TEXT ·addRowAVX(SB), NOSPLIT, $0-72
	MOVQ y_base+0(FP), DI
	MOVQ y_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVQ x_len+32(FP), R8
	MOVQ b_base+48(FP), DX
	LEAQ (CX*4), R9
	BLOCKS(EIGHT, 64, block64, row64, done64)
	BLOCKS(FOUR, 32, block32, row32, done32)
	BLOCKS(ONE, 8, block8, row8, done8)
	VZEROUPPER
	RET
