package rules

import (
	"context"
	"slices"
	"sync"

	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/rules/internal/check"
)

// stage orders the rules, so that what one has found wrong is unknown to those that would only repeat it.
type stage uint8

const (
	shapeStage stage = iota
	valueStage
	lastStage
)

// stageOf returns when a rule runs, or with the zero rule, its family's walk.
func stageOf(family *check.Family, rule *check.Rule) stage {
	switch {
	case rule.General || family.Name == check.TemplateFamily:
		return shapeStage
	case rule.SeesRefused:
		return valueStage
	}
	return lastStage
}

// step is a rule's check, or with no rule, a family's walk.
type step struct {
	name  string
	rule  *check.Rule
	check func(*check.Pass)
}

// schedule holds the steps of one stage in order, and finds those that a template needs.
type schedule struct {
	steps []step
	// always marks the steps that name no types, and byType holds the places of the others.
	always []bool
	byType map[string][]int
}

// schedules holds a schedule for each stage.
type schedules [lastStage + 1]schedule

var builtIn = sync.OnceValue(func() *schedules { return schedulesOf(families) })

func schedulesOf(families []*check.Family) *schedules {
	var all schedules
	for _, family := range families {
		if family.Check != nil {
			all[stageOf(family, &check.Rule{})].add(step{"the " + family.Name + " rules", nil, family.Check}, family.Types)
		}
		for _, rule := range family.Rules {
			types := rule.Types
			if types == nil {
				types = family.Types
			}
			if rule.Check != nil {
				all[stageOf(family, rule)].add(step{rule.ID, rule, rule.Check}, types)
			}
		}
	}
	return &all
}

func (s *schedule) add(next step, types []string) {
	if s.byType == nil {
		s.byType = map[string][]int{}
	}
	for _, name := range types {
		s.byType[name] = append(s.byType[name], len(s.steps))
	}
	s.steps, s.always = append(s.steps, next), append(s.always, types == nil)
}

// needed marks the steps that may have something to say of a template.
func (s *schedule) needed(of *stack.Stack) []bool {
	needed := slices.Clone(s.always)
	if len(s.byType) == 0 {
		return needed
	}
	for _, resources := range [][]*stack.Resource{of.Written, of.Deployed} {
		for _, r := range resources {
			for _, i := range s.byType[r.Type] {
				needed[i] = true
			}
		}
	}
	return needed
}

// judge runs the needed steps until ctx is cancelled, and returns their bugs.
func (s *schedule) judge(ctx context.Context, run *check.Run) (failures []error) {
	for i, needed := range s.needed(run.Stack) {
		if !needed || ctx.Err() != nil {
			continue
		}
		step := &s.steps[i]
		if err := contain(run.Stack.File, step.name, func() { step.check(run.Pass(step.rule)) }); err != nil {
			failures = append(failures, err)
		}
	}
	return failures
}
