package iam

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deploylint/deploylint/internal/model/eval"
)

func expressionOf(pattern string) *regexp.Regexp {
	return regexp.MustCompile("^" + strings.NewReplacer("*", ".*", "?", ".").Replace(pattern) + "$")
}

func TestWildcardsMatchAsARegularExpressionDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern, text := rapid.StringMatching(`[ab*?]{0,8}`).Draw(t, "pattern"), rapid.StringMatching(`[ab]{0,10}`).Draw(t, "text")
		if got := wildcards(pattern).covers(wildcards(text)); got != eval.Is(expressionOf(pattern).MatchString(text)) {
			t.Errorf("got %v", got)
		}
	})
}

func TestASureAnswerHoldsWhateverIsInAHole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern, piece := rapid.StringMatching(`[ab*]{0,6}`).Draw(t, "pattern"), rapid.StringMatching(`[ab]{0,3}`)
		before, hole, after := piece.Draw(t, "before"), piece.Draw(t, "hole"), piece.Draw(t, "after")
		got := wildcards(pattern).covers(wildcards(before + "${hole}" + after))
		if got != eval.Maybe && got != eval.Is(expressionOf(pattern).MatchString(before+hole+after)) {
			t.Errorf("got %v", got)
		}
	})
}
