package eval_test

import (
	"slices"
	"testing"

	"github.com/deploylint/deploylint/internal/model/eval"
)

func TestMemoKeepsOnlyWhatNoScenarioChanges(t *testing.T) {
	var memo eval.Memo[int, string]
	checkKeeping(t, memo.Get)
}

func TestCellKeepsOnlyWhatNoScenarioChanges(t *testing.T) {
	var cells [2]eval.Cell[string]
	checkKeeping(t, func(env *eval.Env, i int, compute func() string) string { return cells[i].Get(env, compute) })
}

func checkKeeping(t *testing.T, get func(env *eval.Env, i int, compute func() string) string) {
	env, list := environment(t, `
Parameters:
  Size: {Type: String, AllowedValues: [small, large]}
Value: [!Join ["-", [a, b]], !Sub "${Size}-b"]
`, eval.Inputs{})
	runs := 0
	read := func(i int) (texts []string) {
		for range env.Scenarios() {
			texts = append(texts, get(env, i, func() string {
				runs++
				return show(env.Eval(list.Items[i]))
			}))
		}
		return texts
	}
	if got := slices.Concat(read(0), read(0)); runs != 1 || !slices.Equal(got, []string{"a-b", "a-b"}) {
		t.Errorf("a constant gave %v in %d runs", got, runs)
	}
	if got := slices.Concat(read(1), read(1)); !slices.Equal(got, []string{"small-b", "large-b", "small-b", "large-b"}) {
		t.Errorf("a parameter gave %v", got)
	}
	env.Refuse(list.Items[0].Get("Fn::Join").Items[0])
	if got := read(0); slices.Contains(got, "a-b") {
		t.Errorf("a refused value is still read: %v", got)
	}
}

func TestFixedDeclinesWhatVariesAndSplitsNothing(t *testing.T) {
	env, list := environment(t, `
Parameters:
  Size: {Type: String, AllowedValues: [small, large]}
Value: [!Join ["-", [a, b]], !Sub "${Size}-b"]
`, eval.Inputs{})
	var memo eval.Memo[int, string]
	runs, scenarios := 0, 0
	for range env.Scenarios() {
		scenarios++
		for _, i := range []int{0, 1, 0, 1} {
			text, fixed := memo.Fixed(env, i, func() string {
				runs++
				return show(env.Eval(list.Items[i]))
			})
			if fixed != (i == 0) || fixed && text != "a-b" {
				t.Errorf("item %d gave %q, fixed: %t", i, text, fixed)
			}
		}
	}
	if runs != 2 || scenarios != 1 {
		t.Errorf("%d runs in %d scenarios, want 2 in 1", runs, scenarios)
	}
}
