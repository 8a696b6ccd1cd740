package rules_test

import (
	"path/filepath"
	"reflect"
	"testing"

	"github.com/deploylint/deploylint/rules"
)

// A type that is missing from a rule's Types would silence the rule wherever that type stands alone.
func TestTypesOnlySkipRulesWithNothingToSay(t *testing.T) {
	for _, path := range casePaths(t) {
		if filepath.Ext(path) == "" {
			continue
		}
		text := read(t, path)
		want, err := rules.CheckByEveryRule(t.Context(), parse(t, path, text), optionsOf(text))
		if got := lint(t, path, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got\n%v\nbut every rule gives\n%v\nand the error %v", path, got, want, err)
		}
	}
}
