package identity

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	// window is how many UTF-16 units, from the start of a line, go into its hash.
	window     = 100
	multiplier = 37
	endOfFile  = 0xFFFF
)

// LineHashes returns the hashes of some lines of text, by their numbers from 1. LF, CRLF and CR each end a line.
// GitHub code scanning follows a line from commit to commit by this primaryLocationLineHash. Its upload action
// warns about every value that differs from its own, so the method is that of github/codeql-action's
// fingerprints.ts, to the bit.
func LineHashes(text string, lines []int) map[int]string {
	if len(lines) == 0 {
		return nil
	}
	all, hashes := windowHashes(significant(text, slices.Max(lines))), make(map[int]string, len(lines))
	// Only the hashes that are asked for are counted, since a file may have millions of lines.
	occurrences := map[uint64]int{}
	for _, line := range lines {
		if hashes[line] = ""; line >= 1 && line <= len(all) {
			occurrences[all[line-1]] = 0
		}
	}
	for i, hash := range all {
		if count, counted := occurrences[hash]; counted {
			occurrences[hash] = count + 1
			if _, asked := hashes[i+1]; asked {
				hashes[i+1] = strconv.FormatUint(hash, 16) + ":" + strconv.Itoa(count+1)
			}
		}
	}
	return hashes
}

// windowHashes returns the hash of the window that starts at each line, as far as there is a full one.
func windowHashes(units []uint16) []uint64 {
	var hash uint64
	leaving := uint64(1) // the weight of a unit as it drops out of the window
	for _, unit := range units[:window] {
		hash, leaving = hash*multiplier+uint64(unit), leaving*multiplier
	}
	hashes := []uint64{hash}
	for start, entering := range units[window:] {
		hash = hash*multiplier + uint64(entering) - leaving*uint64(units[start])
		if units[start] == '\n' {
			hashes = append(hashes, hash)
		}
	}
	return hashes
}

// significant returns the units that are hashed, so that every line up to the last has a full window.
func significant(text string, last int) []uint16 {
	const usualLine = 20
	units, line, end := make([]uint16, 0, min(len(text), max(last, 0)*usualLine)+window), 1, math.MaxInt
	if last <= line {
		end = window
	}
	for i, r := range text {
		switch {
		case r == ' ' || r == '\t':
			continue
		case r > '\r' && r < utf8.RuneSelf:
			units = append(units, uint16(r))
		case r == '\n' && i > 0 && text[i-1] == '\r':
		case r == '\n' || r == '\r':
			if units, line = append(units, '\n'), line+1; line == last {
				end = len(units) + window
			}
		default:
			units = utf16.AppendRune(units, r)
		}
		if len(units) >= end {
			return units
		}
	}
	units = append(units, endOfFile)
	return append(units, make([]uint16, window-1)...)
}
