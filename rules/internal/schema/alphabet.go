package schema

import (
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/pattern"
)

// alphabets maps a pattern to the printable ASCII characters that no text which matches it has.
var alphabets sync.Map

// strayCharacter returns a character in the known parts of a text that rules out each of some patterns, whatever the
// other parts hold. It is empty if there is none.
func strayCharacter(text eval.String, patterns []string) string {
	for _, part := range text {
		if part.Kind != eval.Literal || len(patterns) == 0 {
			continue
		}
		excluded := excludedBy(patterns[0])
		for _, r := range part.Text {
			if strings.ContainsRune(excluded, r) && !slices.ContainsFunc(patterns[1:], func(java string) bool { return !strings.ContainsRune(excludedBy(java), r) }) {
				return string(r)
			}
		}
	}
	return ""
}

func excludedBy(java string) string {
	if cached, ok := alphabets.Load(java); ok {
		excluded, _ := cached.(string)
		return excluded
	}
	var excluded strings.Builder
	// Python and Java spell the end of the text so.
	readable := strings.Replace(java, `\Z`, `\z`, 1)
	if parsed, err := syntax.Parse(readable, syntax.Perl); err == nil && !pattern.MayBeJavaOnly(java) && isAnchored(parsed) {
		for r := ' '; r <= '~'; r++ {
			if !mayHold(parsed, r) {
				excluded.WriteRune(r)
			}
		}
	}
	alphabets.Store(java, excluded.String())
	return excluded.String()
}

// isAnchored reports whether a pattern must match all of a text.
func isAnchored(re *syntax.Regexp) bool {
	return re.Op == syntax.OpConcat && re.Sub[0].Op == syntax.OpBeginText && re.Sub[len(re.Sub)-1].Op == syntax.OpEndText
}

func mayHold(re *syntax.Regexp, r rune) bool {
	switch re.Op {
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return true
	case syntax.OpLiteral:
		return slices.ContainsFunc(re.Rune, func(other rune) bool { return unicode.ToLower(other) == unicode.ToLower(r) })
	case syntax.OpCharClass:
		for bounds := range slices.Chunk(re.Rune, 2) {
			if bounds[0] <= r && r <= bounds[1] {
				return true
			}
		}
		return false
	default:
		return slices.ContainsFunc(re.Sub, func(sub *syntax.Regexp) bool { return mayHold(sub, r) })
	}
}
