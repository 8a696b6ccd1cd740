package identity

import (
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
	all, hashes := windowHashes(text, slices.Max(lines)), make(map[int]string, len(lines))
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

// windowHashes returns the hash of the window that starts at each line, at least up to the last.
func windowHashes(text string, last int) []uint64 {
	const usualLines = 1024
	r := roller{hashes: make([]uint64, 0, min(max(last, 0), usualLines)), leaving: 1}
	for range window {
		r.leaving *= multiplier
	}
	for i, c := range text {
		switch {
		case c == ' ' || c == '\t':
		case c > '\r' && c < utf8.RuneSelf:
			r.add(uint16(c))
		case c == '\n' && i > 0 && text[i-1] == '\r':
		case c == '\n' || c == '\r':
			if r.add('\n'); len(r.hashes) >= last {
				return r.hashes
			}
		default:
			for _, unit := range utf16.AppendRune(make([]uint16, 0, 2), c) {
				r.add(unit)
			}
		}
	}
	r.add(endOfFile)
	for range window - 1 {
		r.add(0)
	}
	return r.hashes
}

// roller hashes the latest units, and keeps the hash whenever they start a line.
type roller struct {
	// units holds the latest ones in a ring, and count is how many there have been.
	units [128]uint16
	count uint
	// leaving is the weight of a unit as it drops out of the window.
	hash, leaving uint64
	hashes        []uint64
}

func (r *roller) add(unit uint16) {
	const ring = uint(len(r.units))
	left := r.units[(r.count-window)%ring]
	r.units[r.count%ring], r.count = unit, r.count+1
	if r.hash = r.hash*multiplier + uint64(unit) - r.leaving*uint64(left); left == '\n' || r.count == window {
		r.hashes = append(r.hashes, r.hash)
	}
}
