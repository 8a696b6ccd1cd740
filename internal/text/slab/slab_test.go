package slab

import (
	"slices"
	"testing"
)

func TestValuesNeverOverlap(t *testing.T) {
	var supply Of[int]
	var lists [][]int
	for count := range 3 * usualChunk {
		list := supply.Take(count)
		if len(list) != count || slices.ContainsFunc(list, func(value int) bool { return value != 0 }) {
			t.Fatalf("Take(%d) = %v", count, list)
		}
		for i := range list {
			list[i] = count
		}
		one, pointer := supply.One(-1), supply.New(-2)
		if one = append(one, -3); *pointer != -2 || one[0] != -1 {
			t.Fatalf("appending gave %v, and made the next value %d", one, *pointer)
		}
		lists = append(lists, list)
	}
	for count, list := range lists {
		if slices.ContainsFunc(list, func(value int) bool { return value != count }) {
			t.Errorf("the list of %d became %v", count, list)
		}
	}
}
