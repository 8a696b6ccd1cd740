package extensions

import (
	"iter"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// piece is literal text, or with an identifier, the text ${identifier} or &{identifier}.
type piece struct{ text, identifier string }

// pieces splits a text at its innermost placeholders, so that ${Topic${X}.Arn} has the one placeholder X.
func pieces(text string) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		done, open := 0, -1
		for i := range len(text) {
			switch {
			case text[i] == '{' && i > 0 && (text[i-1] == '$' || text[i-1] == '&'):
				open = i - 1
			case text[i] == '}' && open >= 0:
				if !yield(piece{text: text[done:open]}) || !yield(piece{text[open : i+1], strings.TrimSpace(text[open+2 : i])}) {
					return
				}
				done, open = i+1, -1
			}
		}
		yield(piece{text: text[done:]})
	}
}

// IsPattern reports whether a name still has a placeholder for a loop's identifier.
func IsPattern(name string) bool {
	return strings.Contains(name, "{") && (strings.Contains(name, "${") || strings.Contains(name, "&{"))
}

// Matches reports whether some values for the placeholders of a pattern give a name.
func Matches(pattern, name string) bool {
	if i := strings.IndexAny(pattern, "$&"); i > 0 && !strings.HasPrefix(name, pattern[:i]) {
		return false // as for most, of many patterns
	}
	var literals []string
	for p := range pieces(pattern) {
		if p.identifier == "" {
			literals = append(literals, p.text)
		}
	}
	last := len(literals) - 1
	name, found := strings.CutPrefix(name, literals[0])
	if last == 0 {
		return found && name == ""
	}
	for _, literal := range literals[1:last] {
		if found {
			_, name, found = strings.Cut(name, literal)
		}
	}
	return found && strings.HasSuffix(name, literals[last])
}

// Unbound returns the literal part of a key, in which the placeholders that no enclosing loop fills remain.
func Unbound(key *tree.Node) string {
	if !IsPattern(key.Text) {
		return key.Text
	}
	var literal strings.Builder
	for p := range pieces(key.Text) {
		if p.identifier == "" || !Binds(key, p.identifier) {
			literal.WriteString(p.text)
		}
	}
	return literal.String()
}

// Identifiers returns the identifiers of the loops in whose body a node is written, innermost first.
func Identifiers(n *tree.Node) []string {
	var identifiers []string
	for n = n.Written(); n != nil; n = n.Parent {
		if parts := n.Parent.Elements(); len(parts) == 3 && parts[2] == n {
			if key := n.Parent.Key(); key != nil && IsLoop(key.Text) {
				identifiers = append(identifiers, parts[0].Text)
			}
		}
	}
	return identifiers
}

// Binds reports whether a name is the identifier of a loop in whose body a node is written.
func Binds(n *tree.Node, name string) bool { return slices.Contains(Identifiers(n), name) }

// Alphanumerics drops from a text what a logical id cannot hold.
func Alphanumerics(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
			return r
		}
		return -1
	}, text)
}
