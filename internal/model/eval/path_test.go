package eval_test

import (
	"testing"

	"github.com/deploylint/deploylint/internal/model/eval"
)

func TestMayHoldRulesOutOnlyWhatIsNotWritten(t *testing.T) {
	_, root := environment(t, `
Value:
  Rules: [{Id: a}, {Filter: {Prefix: b}}]
  Events: {First: {Type: Api}}
  Chosen: !If [IsProd, {Id: a}, !Ref AWS::NoValue]
  Policy: '{"Statement": []}'
  Empty: []
`, eval.Inputs{})
	for _, c := range []struct {
		paths []string
		want  bool
	}{
		{[]string{""}, true},
		{[]string{"Rules/*/Filter/Prefix"}, true},
		{[]string{"Rules/*", "", "Id"}, true},
		{[]string{"Events/*/Type"}, true},
		{[]string{"Chosen/Anything"}, true},
		{[]string{"Policy/Statement/*"}, true},
		{[]string{"Other"}, false},
		{[]string{"Rules/Id"}, false},
		{[]string{"Rules/*", "Filter/Suffix"}, false},
		{[]string{"Empty/*"}, false},
	} {
		if got := eval.MayHold(root, c.paths...); got != c.want {
			t.Errorf("MayHold(%q) = %t", c.paths, got)
		}
	}
}
