package rollout

import (
	"fmt"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/sim"
)

// FailuresNeeded returns the percentage of calls that must fail for a guard to go on, if it is an error
// rate over the old and the new version together, and otherwise 0.
func (r *Rollout) FailuresNeeded(guard Guard) float64 {
	sight, _ := r.Sight(guard)
	return guard.failuresNeeded(sight)
}

func (g Guard) failuresNeeded(sight Sight) float64 {
	if sight < WholeAccount || sight > OnAlias {
		return 0
	}
	for _, metric := range g.Alarm.Metrics {
		if !metric.Dimension("ExecutedVersion").Absent() {
			return 0
		}
	}
	comparison, known := g.Alarm.Comparison()
	if !known || !comparison.Above || comparison.BreachedBy(0) {
		return 0
	}
	if metric, single := g.Alarm.Single(); single && metric.IsLambda("Errors") && metric.Statistic.Is("Minimum") == eval.Yes {
		return 100
	}
	if all, isRate := g.Alarm.ErrorRate(); isRate {
		return comparison.Threshold * (100 / all)
	}
	return 0
}

// diluted delays a watch until the step that gives the new version more than the percentage of calls which
// must fail. Before that, the old version's good calls keep the rate under the threshold.
func (w Watch) diluted(needed float64, schedule sim.Shift) Watch {
	if needed > 100 {
		return Watch{Sees: eval.No, Why: "its threshold is above the error rate of a release that fails every call"}
	}
	if step := schedule.FirstAbove(needed); step.Minute > 0 {
		w.Seconds += step.Minute * 60
		w.Why += fmt.Sprintf(", but needs %.4g%% of all calls to fail, and the new version gets enough only from minute %d",
			needed, step.Minute)
	}
	return w
}
