package rollout

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/cloudwatch"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sim"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Watch is what one entry of the list of alarms can do for a rollout.
type Watch struct {
	// Sees answers whether a failing release can put the alarm on, and Why gives the reason in a clause.
	Sees eval.Truth
	Why  string
	// Timed says that the earliest trip is known, and Seconds is that time, from the first failure.
	Timed   bool
	Seconds int
}

// Watch judges an entry. Under a composite alarm, OR takes the fastest child that can see, and AND the slowest.
func (r *Rollout) Watch(entry Entry) Watch { return r.WatchDuring(entry, nil) }

// WatchDuring is Watch with the time counted from the start of a schedule, unless that is empty. An error
// rate over both versions must then wait for the new one to get enough of the traffic.
func (r *Rollout) WatchDuring(entry Entry, schedule sim.Shift) Watch {
	if entry.Fault != NoFault {
		return Watch{Sees: eval.No, Why: "the entry is not an alarm's name"}
	}
	return watcher{Rollout: r, entry: entry, schedule: schedule}.alarm(entry.Alarm)
}

// WatchOnceMended gives only an entry's timing, as it would be without the faults that other rules report.
func (r *Rollout) WatchOnceMended(entry Entry) Watch {
	return watcher{Rollout: r, entry: entry, mended: true}.alarm(entry.Alarm)
}

type watcher struct {
	*Rollout
	entry    Entry
	schedule sim.Shift
	mended   bool
	// judged holds the composite alarms so far, and so ends a loop among them.
	judged map[*stack.Resource]Watch
}

func (w watcher) alarm(alarm *stack.Resource) Watch {
	elsewhere := Watch{Why: "it is not defined in this template"}
	switch {
	case alarm.Is(stack.CompositeAlarmType):
		if w.judged == nil {
			w.judged = map[*stack.Resource]Watch{}
		}
		if _, done := w.judged[alarm]; !done {
			w.judged[alarm] = elsewhere
			w.judged[alarm] = w.term(cloudwatch.ReadRule(w.stack, alarm))
		}
		return w.judged[alarm]
	case alarm != nil && alarm.Exists() != eval.No:
		return w.metricAlarm(cloudwatch.Read(w.stack, alarm))
	}
	return elsewhere
}

func (w watcher) term(term cloudwatch.Term) Watch {
	if term.Kind == cloudwatch.InAlarm {
		return w.alarm(term.Alarm)
	}
	result, first := Watch{Why: "its rule is not one of ALARM, AND and OR alone"}, true
	for _, inner := range term.Terms {
		if inner.Kind == cloudwatch.Other && term.Kind == cloudwatch.AllOf {
			continue
		}
		switch watch := w.term(inner); {
		case first:
			result, first = watch, false
		case term.Kind == cloudwatch.AnyOf:
			result = either(result, watch)
		default:
			result = both(result, watch)
		}
	}
	return result
}

func either(a, b Watch) Watch {
	switch {
	case a.Sees == eval.No:
		return b
	case b.Sees == eval.No:
		return a
	}
	timed, seconds := a.Timed && b.Timed, min(a.Seconds, b.Seconds)
	if b.Sees == eval.Yes && (a.Sees != eval.Yes || b.Seconds < a.Seconds) {
		a = b
	}
	a.Timed, a.Seconds = timed, seconds
	return a
}

func both(a, b Watch) Watch {
	timed, seconds := a.Timed && b.Timed, max(a.Seconds, b.Seconds)
	if a.Sees.And(b.Sees) != a.Sees {
		a = b
	}
	a.Timed, a.Seconds = timed, seconds
	return a
}

func (w watcher) metricAlarm(alarm *cloudwatch.Alarm) Watch {
	defects, blind := alarm.Defects()
	if w.mended {
		defects, blind = nil, false
	}
	if blind {
		if sure := slices.IndexFunc(defects, func(d *cloudwatch.Defect) bool { return !d.Doubtful }); sure >= 0 {
			return Watch{Sees: eval.No, Why: defects[sure].Reason}
		}
		return Watch{Why: defects[0].Reason}
	}
	guard := Guard{Entry: w.entry, Alarm: alarm}
	watch := Watch{Sees: eval.Yes}
	if !alarm.Opaque && defects == nil {
		watch.Seconds, watch.Timed = alarm.EarliestTrip()
	}
	sight, metric := w.Sight(guard)
	switch sight {
	case OtherFunction:
		watch.Sees, watch.Why = eval.No, "it watches another function"
	case OtherQualifier:
		watch.Sees, watch.Why = eval.No, "it does not count calls through the alias"
	case WholeAccount:
		watch.Why = "it watches every function in the account"
	case WholeFunction:
		watch.Why = "it watches every version of the function"
	case OnAlias:
		watch.Why = "it watches the alias"
	case OtherService:
		watch.Why = "it watches " + metric.Name.String() + " in " + metric.Namespace.String()
	case UnknownSight:
		watch.Sees, watch.Why = eval.Maybe, "what it watches cannot be told from the template"
	}
	if watch.Timed && w.Kind == Lambda && len(w.schedule) > 0 {
		return watch.diluted(guard.failuresNeeded(sight), w.schedule)
	}
	return watch
}
