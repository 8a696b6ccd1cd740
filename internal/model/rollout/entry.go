package rollout

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/cloudwatch"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// EntryFault is a way in which an entry fails to be an alarm's name.
type EntryFault uint8

// The faults of an entry.
const (
	NoFault EntryFault = iota
	// GivesARN is an ARN, where a name is due.
	GivesARN
	// GivesOtherResource is the Ref or the ARN of a resource that is no alarm.
	GivesOtherResource
	// GivesLogicalID is an alarm's logical id as text, without the Ref.
	GivesLogicalID
	// GivesMap is {Name: ...} in SAM's list, which SAM wraps once more.
	GivesMap
	// GivesName is a name, where an AppConfig monitor needs the ARN.
	GivesName
)

// Entry is one item of a rollout's list of alarms.
type Entry struct {
	Value eval.Value
	Fault EntryFault
	// Alarm is the metric or composite alarm that is named, or meant despite the fault. It is nil if that
	// is not in this template.
	Alarm *stack.Resource
}

// AlarmList returns the list in which a rollout names its alarms, and the flag that switches it on, which
// is absent if there is none.
func (r *Rollout) AlarmList() (list, flag eval.Value) {
	switch {
	case r.Group != nil:
		configuration := r.Group.Get("AlarmConfiguration")
		return configuration.Get("Alarms"), configuration.Get("Enabled")
	case r.Kind == StateMachine:
		return r.Subject.Get("DeploymentPreference", "Alarms"), eval.Absent()
	case r.Kind == Configuration:
		return r.Subject.Get("Monitors"), eval.Absent()
	case r.Kind == ECS || r.Kind == Daemon:
		alarms := r.Subject.Get("DeploymentConfiguration", "Alarms")
		return alarms.Get("AlarmNames"), alarms.Get("Enable")
	case r.Kind == AutoScaling:
		refresh := r.Subject.Attribute("UpdatePolicy", "AutoScalingInstanceRefresh")
		return refresh.Get("Preferences", "AlarmSpecification", "Alarms"), eval.Absent()
	}
	return eval.Value{}, eval.Absent()
}

// watchedList returns the list of alarms, which is absent if it is switched off.
func (r *Rollout) watchedList() eval.Value {
	list, flag := r.AlarmList()
	hasFlag := r.Group != nil || r.Kind == ECS || r.Kind == Daemon
	switch flag.Bool(!hasFlag) {
	case eval.Yes:
		return list
	case eval.No:
		return eval.Absent()
	}
	return eval.Value{}
}

// Entries yields the alarms that a rollout is known to watch, each in scenarios of its own.
func (r *Rollout) Entries() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for item := range r.watchedList().Each() {
			if entry, ok := r.entry(item); ok && !yield(entry) {
				return
			}
		}
	}
}

// MayHaveFault is false if no entry has a fault in any scenario. That is quicker to tell than to read them all again.
func (r *Rollout) MayHaveFault() bool {
	guards, fixed := r.fixedGuards()
	return !fixed || slices.ContainsFunc(guards, func(g Guard) bool { return g.Entry.Fault != NoFault })
}

// AllEntries returns the alarms that a rollout watches, all in the current scenario, and whether the list
// is known. That is exponential in the conditional ones, so prefer Entries and AnyEntry.
func (r *Rollout) AllEntries() (entries []Entry, known bool) {
	list := r.watchedList()
	slots, known := list.Slots()
	entries = make([]Entry, 0, slots)
	for slot := range slots {
		if entry, present := r.entry(list.At(slot)); present {
			entries = append(entries, entry)
		}
	}
	return entries, known
}

// AnyEntry answers whether test holds for an alarm that the rollout watches.
func (r *Rollout) AnyEntry(test func(Entry) eval.Truth) eval.Truth {
	return r.watchedList().Any(func(item eval.Value) eval.Truth {
		if entry, ok := r.entry(item); ok {
			return test(entry)
		}
		return eval.No
	})
}

func (r *Rollout) entry(item eval.Value) (entry Entry, present bool) {
	if r.Kind == Configuration {
		return r.monitor(item.Get("AlarmArn"))
	}
	if r.Group != nil {
		item = item.Get("Name")
	}
	entry.Value = item
	if item.IsMap() {
		entry.Fault = GivesMap
		item = item.Get("Name")
	}
	text := item.Symbolic()
	alarm, isARN := cloudwatch.Find(r.stack, text)
	if isARN {
		entry.Fault = GivesARN
	} else if alarm == nil {
		target, attribute := r.stack.Target(item)
		id, _ := text.Literal()
		switch named := r.stack.Resource(id); {
		case target != nil && (attribute == "" || strings.HasSuffix(attribute, "Arn")) && !mayYieldAlarmName(target):
			entry.Fault = cmp.Or(entry.Fault, GivesOtherResource)
		case named.Is(stack.AlarmType, stack.CompositeAlarmType) && r.stack.Same(text, named.Name()) == eval.No:
			entry.Fault, alarm = GivesLogicalID, named
		}
	}
	if alarm != nil && alarm.Exists() != eval.No {
		entry.Alarm = alarm
	}
	return entry, !entry.Value.Absent()
}

// monitor reads an AppConfig monitor. One that means no alarm of this template may be a third party's, of any form.
func (r *Rollout) monitor(arn eval.Value) (entry Entry, present bool) {
	entry.Value = arn
	alarm, isARN := cloudwatch.Find(r.stack, arn.Symbolic())
	if id, _ := arn.Literal(); alarm == nil && r.stack.Resource(id).Is(stack.AlarmType, stack.CompositeAlarmType) {
		alarm = r.stack.Resource(id)
	}
	if alarm != nil && alarm.Exists() != eval.No {
		if entry.Alarm = alarm; !isARN {
			entry.Fault = GivesName
		}
	}
	return entry, !arn.Absent()
}

// mayYieldAlarmName reports whether a Ref to a resource may give an alarm's name.
func mayYieldAlarmName(r *stack.Resource) bool {
	return !strings.HasPrefix(r.Type, "AWS::") || strings.HasSuffix(r.Type, "Alarm") ||
		r.IsModule() || r.Is("AWS::CloudFormation::CustomResource")
}
