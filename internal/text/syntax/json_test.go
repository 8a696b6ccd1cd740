package syntax

import (
	"encoding/json"
	"testing"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// FuzzJSON holds the reader to what encoding/json accepts.
func FuzzJSON(f *testing.F) {
	for _, text := range []string{
		``, ` `, `{}`, `[]`, ` [1, -0.5e+3, true, null, "a\u00e9\n"] `, `{"a": {"b": []}, "a": 1}`, `"a"`, `1`,
		`{`, `[`, `{"a"`, `{"a":`, `{"a":}`, `{"a" 1}`, `{a: 1}`, `{1: 1}`, `{"a": 1,}`, `{,}`, `[,]`, `[1,]`, `[1 2]`, `[1}`, `{"a": 1]`,
		`{"a": 1 "b": 2}`, `{} {}`, "{}\x00", `[01]`, `[1.]`, `[+1]`, `[tru]`, `[1"a"]`, `["a`, `["a\`, `["a\"]`, `["\x"]`, "[\"a\nb\"]", `[1:2]`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		root, problem := ParseJSON(text)
		if problem != nil && problem.Kind == tree.LimitExceeded {
			return
		}
		if valid := json.Valid([]byte(text)); valid != (problem == nil) || valid != (root != nil) {
			t.Errorf("%q: encoding/json finds it valid: %t, but the problem is %v", text, valid, problem)
		}
	})
}
