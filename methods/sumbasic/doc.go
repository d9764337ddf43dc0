// Package sumbasic is SumBasic.
package sumbasic
