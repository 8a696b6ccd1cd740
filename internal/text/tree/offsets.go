package tree

import (
	"strings"
	"unicode/utf8"
)

// Offsets returns where each byte of a scalar's Text is written in source, through quotes, escapes and
// indentation. It is nil if the two cannot be lined up, as for a generated node.
func (n *Node) Offsets(source string) []int {
	if !n.IsScalar() || n.Style == Generated || n.Span.End > len(source) {
		return nil
	}
	source, at := source[:n.Span.End], n.Span.Start
	switch n.Style {
	case Block:
		at += strings.IndexAny(source[at:], "\r\n") + 1
	case SingleQuoted, DoubleQuoted:
		at += strings.IndexAny(source[at:], `'"`) + 1
	}
	offsets := make([]int, 0, len(n.Text))
	for _, character := range n.Text {
		if at < len(source) && rune(source[at]) == character && isOrdinary(character) { // as most are
			offsets, at = append(offsets, at), at+1
			continue
		}
		blank := strings.ContainsRune(blanks, character)
		if !blank {
			at = n.skipLayout(source, at)
		}
		for i := range utf8.RuneLen(character) {
			offsets = append(offsets, min(at+i, len(source)))
		}
		width := n.widthOf(character, source[at:])
		if width == 0 && !blank {
			return nil
		}
		at += width
	}
	if len(offsets) != len(n.Text) {
		return nil
	}
	return offsets
}

// isOrdinary reports whether a character is one byte, and neither layout nor the start of an escape.
func isOrdinary(character rune) bool {
	return character > ' ' && character < utf8.RuneSelf && character != '\\' && character != '\''
}

const blanks = " \t\r\n"

// skipLayout moves past indentation, folded line ends, and the backslash that continues a quoted line.
func (n *Node) skipLayout(source string, at int) int {
	for at < len(source) {
		rest := source[at:]
		continued := n.Style == DoubleQuoted && (strings.HasPrefix(rest, "\\\n") || strings.HasPrefix(rest, "\\\r"))
		if !continued && strings.IndexByte(blanks, rest[0]) < 0 {
			break
		}
		at++
	}
	return at
}

// widthOf returns how many bytes at the start of source spell a character, or 0 if they do not.
func (n *Node) widthOf(character rune, source string) int {
	switch {
	case n.Style == DoubleQuoted && len(source) > 1 && source[0] == '\\':
		return min(escapeWidth(source[1], character), len(source))
	case n.Style == SingleQuoted && character == '\'' && strings.HasPrefix(source, "''"):
		return 2
	case strings.HasPrefix(source, string(character)):
		return utf8.RuneLen(character)
	}
	return 0
}

func escapeWidth(letter byte, character rune) int {
	switch {
	case letter == 'x':
		return len(`\x00`)
	case letter == 'u' && character > 0xFFFF:
		return len(`\uD800\uDC00`)
	case letter == 'u':
		return len(`\u0000`)
	case letter == 'U':
		return len(`\U00000000`)
	}
	return len(`\n`)
}
