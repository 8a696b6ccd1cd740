package plan

import (
	"slices"
	"strings"
	"time"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/links"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/sim"
)

// guard is what a rollout's alarms can do between them.
type guard struct {
	// sees answers whether a failing release can put one of them on.
	sees eval.Truth
	// fastest is the first that is sure to see it and has a known trip, if trip is above 0.
	fastest string
	trip    time.Duration
	// untimed says that some other alarm may see it too, and sooner.
	untimed bool
	// lack says in a clause why none sees it.
	lack string
}

// alarms lists a rollout's alarms, and sums them up. Only a traffic shift has a schedule.
func (r reader) alarms(subject *rollout.Rollout, schedule sim.Shift) guard {
	const roomForCosts = 4 // the facts that follow
	g := guard{sees: eval.No, lack: "it has no alarm"}
	entries, listed := subject.AllEntries()
	r.Alarms, r.section.facts = make([]Alarm, 0, len(entries)), slices.Grow(r.section.facts, len(entries)+roomForCosts)
	if list, flag := subject.AlarmList(); !listed {
		g.sees, g.untimed = eval.Maybe, true
		r.lacks("its alarms", "", list, flag)
	} else if len(entries) == 0 && list.Empty() == eval.No {
		g.lack = "its alarms are switched off"
	}
	for _, entry := range entries {
		watch := eval.Settle(r.stack.Env, func() rollout.Watch { return subject.WatchDuring(entry, schedule) })
		alarm := Alarm{Reason: watch.Why}
		if entry.Alarm != nil {
			alarm.Name = entry.Alarm.Source.ID
		} else {
			alarm.Name = entry.Value.String()
		}
		g.sees, g.lack = g.sees.Or(watch.Sees), "none of its alarms can see it"
		trip := time.Duration(watch.Seconds) * time.Second
		ability := "may or may not see it"
		switch {
		case watch.Sees == eval.No:
			alarm.Sees, ability = known(false), "cannot see it"
		case watch.Sees == eval.Yes && watch.Timed:
			alarm.Sees, alarm.TripSeconds, ability = known(true), known(watch.Seconds), "can trip after "+duration(trip)
			if g.trip == 0 || trip < g.trip {
				g.fastest, g.trip = alarm.Name, trip
			}
		case watch.Sees == eval.Yes:
			alarm.Sees, ability = known(true), "can see it, but how soon is not known"
		}
		if watch.Sees != eval.No && alarm.TripSeconds == nil {
			if g.untimed = true; entry.Alarm != nil {
				r.obscure++
			}
		}
		r.Alarms = append(r.Alarms, alarm)
		r.section.facts = append(r.section.facts, fact{"alarm", alarm.Name + " " + ability + ": " + alarm.Reason})
	}
	return g
}

// hooks lists what a rollout waits for: CodeDeploy's hooks of an alias, or a service's lifecycle hooks.
func (r reader) hooks(subject *rollout.Rollout) {
	r.Hooks = []Hook{}
	add := func(value eval.Value, stage string) {
		name := value.String()
		if function := links.Invoked(r.stack, value.Symbolic()).Function; function != nil {
			name = function.Source.ID
		} else if value.Absent() {
			name = "a pause"
		}
		r.Hooks = append(r.Hooks, Hook{Name: name, Stage: stage})
		r.section.fact("hook", "%s at %s", name, stage)
	}
	for _, phase := range []rollout.Phase{rollout.BeforeAllowTraffic, rollout.AfterAllowTraffic} {
		if hook, ok := subject.Hook(phase); ok {
			add(hook.Value, string(phase))
		}
	}
	hooks, _ := subject.Subject.Get("DeploymentConfiguration", "LifecycleHooks").Items()
	for _, hook := range hooks {
		stages := []string{"unknown stages"}
		if items, _ := hook.Get("LifecycleStages").Items(); len(items) > 0 {
			stages = nil
			for _, stage := range items {
				stages = append(stages, stage.String())
			}
		}
		add(hook.Get("HookTargetArn"), strings.Join(stages, ", "))
	}
}

// rollsBack answers whether an alarm that stops a rollout also brings the old version back.
func rollsBack(subject *rollout.Rollout) eval.Truth {
	switch {
	case subject.Group != nil:
		rollback := subject.Group.Get("AutoRollbackConfiguration")
		return rollback.Get("Enabled").Bool(false).And(rollback.Get("Events").Contains("DEPLOYMENT_STOP_ON_ALARM"))
	case subject.Kind == rollout.ECS:
		return subject.Subject.Get("DeploymentConfiguration", rollout.DeploymentAlarms, "Rollback").Bool(true)
	}
	return eval.Yes
}

// bakeTime returns how long an ECS deployment keeps the old tasks after the shift, so that an alarm can still
// bring them back. It is 0 if there is none, or it is not known.
func bakeTime(subject *rollout.Rollout) time.Duration {
	value := subject.Subject.Get("DeploymentConfiguration", "BakeTimeInMinutes")
	if subject.Group != nil {
		value = subject.Group.Get("BlueGreenDeploymentConfiguration", "TerminateBlueInstancesOnDeploymentSuccess", "TerminationWaitTimeInMinutes")
	}
	const longest = 2880 // CodeDeploy's limit, which is above ECS's
	if minutes, _ := value.Int(); minutes > 0 && minutes <= longest {
		return time.Duration(minutes) * time.Minute
	}
	return 0
}
