//go:build linux

package main

// In a build with cgo, glibc reserves 64 MB of address space for each thread, which under a cap (ulimit -v)
// leaves the heap no room. This file is left out where CGO_ENABLED is 0, as in make build.

/*
#include <malloc.h>
#ifdef M_ARENA_MAX
__attribute__((constructor)) static void share_one_arena(void) { mallopt(M_ARENA_MAX, 1); }
#endif
*/
import "C"
