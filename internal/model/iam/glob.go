package iam

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
)

// alphabet is the characters that an unknown piece of text can hold. Each includes those before it.
type alphabet uint8

const (
	// exact is only the token's own character.
	exact alphabet = iota
	alphanumeric
	// stackName adds the hyphen. It has no underscore.
	stackName
	// segment is all but the colon and the slash.
	segment
	// field is all but the colon that separates the fields of an ARN.
	field
	anything
)

func (a alphabet) has(c byte) bool {
	switch {
	case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9':
		return true
	case c == '-':
		return a >= stackName
	case c == ':':
		return a == anything
	case c == '/':
		return a >= field
	}
	return a >= segment
}

// token stands for one character, or for a run of any length.
type token struct {
	char     byte
	alphabet alphabet
	run      bool
	// random marks the end of a generated name, which is in no other resource's.
	random bool
	// hole names the unknown text that the token is part of. It is zero for a character or a wildcard.
	hole label
	// owner is the resource of whose generated name the token is part.
	owner label
}

// label tells apart the holes of the globs that one speller makes. A number keeps a token small, as there is one for each character.
type label uint16

func (t token) isStar() bool { return t.run && t.hole == 0 }

// overlaps reports whether two tokens can stand for the same character.
func (t token) overlaps(other token) bool {
	switch {
	case (t.random || other.random) && t.owner != 0 && other.owner != 0 && t.owner != other.owner:
		return false
	case t.alphabet == exact && other.alphabet == exact:
		return t.char == other.char
	case t.alphabet == exact:
		return other.alphabet.has(t.char)
	case other.alphabet == exact:
		return t.alphabet.has(other.char)
	}
	return true
}

// glob is text with IAM's wildcards, and with holes for what is not known.
type glob []token

// unnamed is the hole of text that is not known to equal any other, itself included.
const unnamed label = 1

func unknownText(name label, of alphabet) token { return token{alphabet: of, run: true, hole: name} }

// wildcards reads * and ?, and takes a policy variable such as ${aws:username} for unknown text.
func wildcards(text string) glob { return make(glob, 0, len(text)).with(text) }

// with appends the wildcards of a text.
func (g glob) with(text string) glob {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '*', c == '?':
			g = append(g, token{alphabet: anything, run: c == '*'})
		case c == '$' && strings.HasPrefix(text[i:], "${") && strings.Contains(text[i:], "}"):
			g = append(g, unknownText(unnamed, anything))
			i += strings.IndexByte(text[i:], '}')
		default:
			g = append(g, token{char: c})
		}
	}
	return g
}

// caseless reads an action or a service principal, in which letter case does not matter.
func caseless(text eval.String) glob {
	var g glob
	for _, part := range text {
		if part.Kind == eval.Literal {
			g = slices.Grow(g, len(part.Text)).with(strings.ToLower(part.Text))
		} else {
			g = append(g, unknownText(unnamed, anything))
		}
	}
	return g
}

// largestMatch bounds the work of one comparison. Real ARNs need a hundredth of it.
const largestMatch = 1 << 20

// covers answers whether the pattern g matches a subject: Yes whatever the holes hold, No if nothing that
// they could hold makes it so.
func (g glob) covers(subject glob) eval.Truth {
	if len(g)*len(subject) > largestMatch {
		return eval.Maybe
	}
	// Characters at either end must pair off, which leaves little to search.
	for ; len(g) > 0 && len(subject) > 0 && g[0].alphabet == exact && subject[0].alphabet == exact; g, subject = g[1:], subject[1:] {
		if g[0].char != subject[0].char {
			return eval.No
		}
	}
	for i, j := len(g)-1, len(subject)-1; min(i, j) >= 0 && g[i].alphabet == exact && subject[j].alphabet == exact; i, j = i-1, j-1 {
		if g[i].char != subject[j].char {
			return eval.No
		}
		g, subject = g[:i], subject[:j]
	}
	switch {
	case len(g) == 0 && len(subject) == 0, len(g) == 1 && g[0].isStar(), g.matches(subject, false):
		return eval.Yes
	case g.matches(subject, true):
		return eval.Maybe
	}
	return eval.No
}

// matches walks both globs at once. If holes are free they may hold whatever helps, and otherwise each
// matches only itself or a star. reached[j] says that the pattern so far can match subject[:j].
func (g glob) matches(subject glob, free bool) bool {
	both := make([]bool, 2*(len(subject)+1))
	reached, next := both[:len(subject)+1], both[len(subject)+1:]
	reached[0] = true
	// Nothing is reached before first, nor after last.
	first, last := 0, 0
	for _, p := range g {
		for !reached[first] {
			if first++; first > last {
				return false
			}
		}
		last = p.advance(subject, free, reached, next, first, last)
		clear(reached[first : last+1])
		reached, next = next, reached
	}
	end := len(subject)
	for free && end > 0 && !reached[end] && subject[end-1].run {
		end--
	}
	return reached[end]
}

// advance fills in what is reached after one more token of a pattern, and returns the last place that may be.
func (t token) advance(subject glob, free bool, reached, next []bool, first, last int) int {
	stretches := t.isStar() || free && t.run
	for j := first; j < len(reached) && (j <= last || reached[j]); j++ {
		if !reached[j] {
			continue
		}
		next[j], last = next[j] || stretches, max(last, j)
		if j == len(subject) {
			break
		}
		switch elastic, fits := free && subject[j].run, t.takes(subject[j], free); {
		case elastic:
			reached[j+1], next[j] = true, next[j] || fits
		case fits && stretches:
			reached[j+1] = true
		case fits:
			next[j+1] = true
		}
	}
	return min(last+1, len(subject))
}

// takes reports whether a token of a pattern matches one of a subject.
func (t token) takes(s token, free bool) bool {
	switch {
	case free:
		return t.overlaps(s)
	case t.hole != 0:
		return t.hole != unnamed && t.hole == s.hole && t.run == s.run
	}
	return t.isStar() || s.hole == 0 && t.overlaps(s)
}
