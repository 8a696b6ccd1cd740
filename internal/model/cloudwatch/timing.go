package cloudwatch

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
)

// ValidPeriod reports whether PutMetricAlarm accepts a period, in seconds.
func ValidPeriod(seconds int) bool {
	return seconds == 10 || seconds == 20 || seconds == 30 || seconds > 0 && seconds%60 == 0
}

// LongestWindow returns PutMetricAlarm's limit on Period times EvaluationPeriods, in seconds and in words.
func LongestWindow(period int) (seconds int, words string) {
	const hour, day = 3600, 24 * 3600
	if period < hour {
		return day, "a day, the limit for periods under an hour"
	}
	return 7 * day, "a week"
}

// mistimed reports whether the alarm's periods are refused, or are shorter than its data's.
func (a *Alarm) mistimed() bool {
	count, counted := a.Get("EvaluationPeriods").Int()
	if needed, _ := a.datapoints(); counted && (count < 1 || needed > count) {
		return true
	}
	for _, metric := range a.Metrics {
		period, known := metric.Period.Int()
		longest, _ := LongestWindow(period)
		switch {
		case !known:
		case !ValidPeriod(period), a.OnWallClock() && !ValidWallClockPeriod(period), count*period > longest, period < 60 && metric.Namespace.Is(LambdaNamespace) == eval.Yes:
			return true
		}
	}
	return false
}

// datapoints returns how many breaching periods put the alarm on.
func (a *Alarm) datapoints() (int, bool) {
	if datapoints := a.Get("DatapointsToAlarm"); !datapoints.Absent() {
		return datapoints.Int()
	}
	return a.Get("EvaluationPeriods").Int()
}

// EarliestTrip returns the seconds from the first failure until the alarm can go on. CloudWatch evaluates
// each minute over a sliding window (User Guide, "Evaluating an alarm"), so the first datapoint can breach
// after a minute, however long its period, and each further one takes a whole period. On the wall clock a datapoint
// counts only when its period has ended, so the first is given its average wait of half a period.
func (a *Alarm) EarliestTrip() (seconds int, ok bool) {
	seconds = a.trip.Get(a.stack.Env, a.earliestTrip)
	return seconds, seconds > 0
}

// earliestTrip is 0 if the time is not known.
func (a *Alarm) earliestTrip() int {
	needed, ok := a.datapoints()
	if !ok || needed < 1 || len(a.Metrics) == 0 || a.mistimed() {
		return 0
	}
	shortest := 0
	for i, metric := range a.Metrics {
		period, known := metric.Period.Int()
		if !known || !ValidPeriod(period) {
			return 0
		}
		if i == 0 || period < shortest {
			shortest = period
		}
	}
	first := 60
	if a.OnWallClock() {
		first = max(first, shortest/2)
	}
	return (needed-1)*shortest + first
}

// OnWallClock reports whether the alarm's periods start at fixed times of day, and do not slide.
func (a *Alarm) OnWallClock() bool { return a.Get("EvaluationWindow", "WallClockWindow").Present() }

// ValidWallClockPeriod reports whether PutMetricAlarm's WallClockWindow supports a period, in seconds.
func ValidWallClockPeriod(seconds int) bool {
	return slices.Contains([]int{60, 300, 3600, 86400, 604800}, seconds)
}
