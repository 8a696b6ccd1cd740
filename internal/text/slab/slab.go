// Package slab hands out small values from a few large allocations, which is quicker where many die together.
package slab

import "slices"

// usualChunk serves where a template needs a few dozen values.
const usualChunk = 16

// Of is a supply of zero values, for one goroutine. The zero Of is ready to use.
type Of[T any] struct {
	// Chunk, if set, is the least length of each allocation.
	Chunk int
	free  []T
}

// Take returns some values that nothing else has. Appending to them makes a copy.
func (s *Of[T]) Take(count int) []T {
	if count > len(s.free) {
		s.free = slices.Grow([]T(nil), max(count, s.Chunk, usualChunk))
		s.free = s.free[:cap(s.free)] // the allocator rounds up
	}
	taken := s.free[:count:count]
	s.free = s.free[count:]
	return taken
}

// New returns a pointer to a copy of a value.
func (s *Of[T]) New(value T) *T {
	taken := &s.Take(1)[0]
	*taken = value
	return taken
}

// One returns a list of one value.
func (s *Of[T]) One(value T) []T {
	taken := s.Take(1)
	taken[0] = value
	return taken
}
