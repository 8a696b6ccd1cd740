package asg

import (
	"fmt"

	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "asg-rollout-stuck", Severity: report.Error, Check: checkRolloutStuck})

func checkRolloutStuck(p *check.Pass) {
	for g := range rollingGroups(p) {
		for item, process := range suspended(g, "Launch", "Terminate") {
			p.Report(item, "group %s suspends %s during its rolling update, which needs that process to replace an instance",
				g.ID, process).
				Help("take %s off the list", process).
				Suggest("remove "+process, dropItem(item)...)
		}
		checkRoomForABatch(p, g)
	}
}

func checkRoomForABatch(p *check.Pass, g rollout.ScalingGroup) {
	floor, ceiling := g.Rolling(keepKey), g.Get("MaxSize")
	if _, literal := floor.Literal(); !literal && sameValue(floor, ceiling) {
		p.Report(floor.Use(),
			"%s and MaxSize of group %s are both %s, which leaves no room for a batch, so CloudFormation refuses the update",
			keepKey, g.ID, floor.Use()).
			Help("make MaxSize at least one more than %s", keepKey).
			Note(ceiling.Use(), "the maximum")
		return
	}
	keep, known := floor.Int()
	if !known {
		return
	}
	if most, known := g.MaxSize(); known && keep >= most {
		p.Report(floor, "group %s must keep %s in service out of at most %d, which leaves no room for a batch, "+
			"so CloudFormation refuses the update", g.ID, wording.Count(keep, "instance"), most).
			Help("raise MaxSize to %d, or lower %s", keep+1, keepKey).
			Note(ceiling, "the maximum").
			Suggest(fmt.Sprintf("set MaxSize to %d", keep+1), check.Put(g.Node, tree.NewInt(keep+1), "Properties", "MaxSize")...)
	}
}
