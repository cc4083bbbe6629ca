//go:build !linux

package match

// lowerPriority does nothing where a priority belongs to the whole process.
func lowerPriority() {}
