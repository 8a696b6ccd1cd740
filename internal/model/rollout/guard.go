package rollout

import (
	"iter"
	"slices"

	"github.com/deploylint/deploylint/internal/model/cloudwatch"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Guard is a metric alarm that a rollout lists, directly or under a composite alarm.
type Guard struct {
	Entry Entry
	// Alarm is nil if it is not in this template, or if what lies under the entry is not understood.
	Alarm *cloudwatch.Alarm
	// Alone says that this alarm going on is enough to stop the rollout: it is under no AND.
	Alone bool
}

// legible reports whether the guard is a known alarm with no mistake that hides what it is meant to watch.
func (g Guard) legible() bool {
	if g.Alarm == nil {
		return false
	}
	defects, _ := g.Alarm.Defects()
	return !slices.ContainsFunc(defects, (*cloudwatch.Defect).HidesSubject)
}

// Guards yields the rollout's guards, each in scenarios of its own.
func (r *Rollout) Guards() iter.Seq[Guard] {
	return func(yield func(Guard) bool) { r.guards(yield) }
}

func (r *Rollout) guards(yield func(Guard) bool) {
	if guards, fixed := r.fixedGuards(); fixed {
		eval.Apart(r.stack.Env, guards...)(yield)
		return
	}
	for entry := range r.Entries() {
		for found := range eval.Apart(r.stack.Env, r.leaves(entry.Alarm)...) {
			if !yield(r.guard(entry, found)) {
				return
			}
		}
	}
}

// fixedGuards returns the guards if no scenario changes them, as is usual. Many rules ask for them.
func (r *Rollout) fixedGuards() (guards []Guard, fixed bool) {
	known := stack.Index(r.stack, func(*stack.Stack) *guardMemo { return &guardMemo{} })
	return known.Fixed(r.stack.Env, *r, func() (guards []Guard) {
		list := r.watchedList() // not through AllEntries, whose list would be a second copy for each rollout
		slots, _ := list.Slots()
		guards = make([]Guard, 0, slots)
		for slot := range slots {
			if entry, present := r.entry(list.At(slot)); present {
				for _, found := range r.leaves(entry.Alarm) {
					guards = append(guards, r.guard(entry, found))
				}
			}
		}
		return guards
	})
}

type guardMemo = eval.Memo[Rollout, []Guard]

// FindGuard returns the first guard for which test holds, and No if there is surely none. It takes about
// one scenario for each guard.
func (r *Rollout) FindGuard(test func(Guard) bool) (Guard, eval.Truth) {
	list := r.watchedList()
	slots, known := list.Slots()
	if !known {
		return Guard{}, eval.Maybe
	}
	if guards, fixed := r.fixedGuards(); fixed {
		for _, guard := range guards {
			if eval.Settle(r.stack.Env, func() bool { return test(guard) }) {
				return guard, eval.Yes
			}
		}
		return Guard{}, eval.No
	}
	for slot := range slots {
		var guard Guard
		search := func() bool {
			entry, present := r.entry(list.At(slot))
			if !present {
				return false
			}
			for _, found := range r.leaves(entry.Alarm) {
				if eval.Settle(r.stack.Env, func() bool { return test(r.guard(entry, found)) }) {
					guard = r.guard(entry, found)
					return true
				}
			}
			return false
		}
		// The second search settles which guard it is in this very scenario.
		if eval.Settle(r.stack.Env, search) && search() {
			return guard, eval.Yes
		}
	}
	return Guard{}, eval.No
}

// leaf is a metric alarm under an entry. It is nil for something unknown.
type leaf struct {
	alarm *stack.Resource
	alone bool
}

func (r *Rollout) guard(entry Entry, found leaf) Guard {
	guard := Guard{Entry: entry, Alone: found.alone}
	if found.alarm != nil && found.alarm.Exists() != eval.No {
		guard.Alarm = cloudwatch.Read(r.stack, found.alarm)
	}
	return guard
}

func (r *Rollout) leaves(alarm *stack.Resource) []leaf {
	if !alarm.Is(stack.CompositeAlarmType) {
		return []leaf{{alarm, true}}
	}
	known := stack.Index(r.stack, func(*stack.Stack) *leafMemo { return &leafMemo{} })
	return known.Get(r.stack.Env, alarm, func() []leaf { return r.leavesUnder(alarm) })
}

type leafMemo = eval.Memo[*stack.Resource, []leaf]

func (r *Rollout) leavesUnder(alarm *stack.Resource) []leaf {
	var found []leaf
	seen := map[leaf]bool{} // composite alarms may share children, or form a loop
	var visit func(term cloudwatch.Term, alone bool)
	visit = func(term cloudwatch.Term, alone bool) {
		next := leaf{term.Alarm, alone}
		switch {
		case len(term.Terms) > 0:
			for _, inner := range term.Terms {
				visit(inner, alone && term.Kind == cloudwatch.AnyOf)
			}
		case seen[next], term.Kind == cloudwatch.Other && !alone: // "AND NOT ALARM(maintenance)" watches nothing
		case term.Alarm.Is(stack.CompositeAlarmType):
			seen[next] = true
			visit(cloudwatch.ReadRule(r.stack, term.Alarm), alone)
		default:
			seen[next], found = true, append(found, next)
		}
	}
	visit(cloudwatch.Term{Kind: cloudwatch.InAlarm, Alarm: alarm}, true)
	if len(found) == 0 {
		return []leaf{{}}
	}
	return found
}
