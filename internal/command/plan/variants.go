package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/order"
)

// mostVariants is how many forms of one rollout are worth reading.
const mostVariants = 64

// variant is one form of a rollout, with the scenarios that give it.
type variant struct {
	*Rollout
	scenarios  []eval.Scenario
	assumption eval.Assumption
}

// variants reads a rollout in every scenario, and returns each form of it once, the likeliest first.
func variants(s *stack.Stack, read func() *Rollout) (rollouts []Rollout, complete bool) {
	var found []*variant
	byContent := map[string]*variant{}
	complete = true
	for range s.Env.Scenarios() {
		r := read()
		scenario, possible := s.Env.Scenario()
		if r == nil || !possible {
			continue
		}
		content := ""
		if !scenario.Equal(eval.Scenario{}) { // or else it is the only one
			content = fmt.Sprint(r.section, r.defaults, r.misfit)
		}
		if byContent[content] == nil {
			if complete = len(found) < mostVariants; !complete {
				break
			}
			byContent[content] = &variant{Rollout: r}
			found = append(found, byContent[content])
		}
		byContent[content].scenarios = append(byContent[content].scenarios, scenario)
	}
	found = withoutDeadEnds(found)
	for _, v := range found {
		v.assumption = assume(v.scenarios)
	}
	order.Sort(found, func(a, b *variant) int { return a.assumption.Compare(b.assumption) })
	for _, v := range found {
		v.When = joinClauses(append([]string{strings.TrimPrefix(v.assumption.When, "when ")}, v.defaults...))
		v.section.when = v.When
		rollouts = append(rollouts, *v.Rollout)
	}
	return rollouts, complete
}

func assume(scenarios []eval.Scenario) eval.Assumption {
	if assumption, sure := eval.Assume(scenarios); sure {
		return assumption
	}
	return eval.Assumption{When: "when conditions that cannot be told apart here allow it", Weak: true}
}

// withoutDeadEnds drops the forms that only say that a value which the template never names makes more
// things unknown. That is a key that a mapping lacks, and no such deployment gets as far as a rollout.
func withoutDeadEnds(found []*variant) []*variant {
	if len(found) == 0 {
		return nil
	}
	fewest := slices.MinFunc(found, func(a, b *variant) int { return a.obscure - b.obscure }).obscure
	return slices.DeleteFunc(found, func(v *variant) bool {
		return v.obscure > fewest && !slices.ContainsFunc(v.scenarios, func(s eval.Scenario) bool { return !s.Unlisted() })
	})
}

func joinClauses(clauses []string) string {
	if clauses = slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" }); len(clauses) == 0 {
		return ""
	}
	return "when " + strings.Join(clauses, " and ")
}
