// Package table searches embedded text as it stands, so that a table costs nothing at start-up.
package table

import (
	"slices"
	"sort"
	"strings"
)

// Table is a header line, and rows of tab-separated columns that are sorted by their bytes in the first.
type Table string

// Rows returns the remaining columns of each row that begins with the given ones.
func (t Table) Rows(first string, others ...string) (rows [][]string) {
	for line := range strings.Lines(t.from(first)) {
		name, rest, _ := strings.Cut(line, "\t")
		if name != first {
			break
		}
		if row := strings.Split(strings.TrimRight(rest, "\r\n"), "\t"); len(row) > len(others) && slices.Equal(row[:len(others)], others) {
			rows = append(rows, row[len(others):])
		}
	}
	return rows
}

// from returns the rows that do not sort before a name. A tab sorts before every letter, so whole rows can be compared.
func (t Table) from(name string) string {
	after := func(offset int) string {
		_, rest, _ := strings.Cut(string(t[offset:]), "\n")
		return rest
	}
	return after(sort.Search(len(t), func(offset int) bool {
		rest := after(offset)
		return rest == "" || rest >= name
	}))
}

// Names returns the first column.
func (t Table) Names() (names []string) {
	for line := range strings.Lines(string(t)) {
		if name, _, found := strings.Cut(line, "\t"); found {
			names = append(names, name)
		}
	}
	return names
}
