//go:build !linux

package memory

// prepare does nothing: only Linux can back many pages in one call.
func prepare(int) {}
