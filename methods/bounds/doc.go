// Package bounds holds the methods that read the references, as yardsticks for the rest.
package bounds
