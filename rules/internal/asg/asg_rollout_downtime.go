package asg

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "asg-rollout-downtime", Severity: report.Warning, Check: checkRolloutDowntime})

const registerProcess = "AddToLoadBalancer"

func checkRolloutDowntime(p *check.Pass) {
	for g := range rollout.ScalingGroups(p.Stack) {
		switch g.Policy() {
		case rollout.RollingUpdate:
			checkRegistration(p, g)
			checkLastInstance(p, g)
		case rollout.InstanceRefresh:
			floor := g.Refresh("Preferences", "MinHealthyPercentage")
			if percent, known := floor.Int(); known && percent == 0 && g.Serving() == eval.Yes {
				p.Report(floor,
					"group %s takes requests, but at 0 percent healthy its refresh may terminate every instance at once", g.ID).
					Help("set MinHealthyPercentage to 100, with a MaxHealthyPercentage above it")
			}
		}
	}
}

func checkRegistration(p *check.Pass, g rollout.ScalingGroup) {
	for item, process := range suspended(g, registerProcess) {
		if g.Serving() == eval.Yes {
			p.Report(item, "group %s suspends %s during its rolling update, "+
				"so no new instance is ever registered and nothing serves afterwards", g.ID, process).
				Severity(report.Error).
				Help("take %s off the list", process).
				Suggest("remove "+process, dropItem(item)...)
		}
	}
}

func checkLastInstance(p *check.Pass, g rollout.ScalingGroup) {
	if !emptiesItself(p, g) || g.Serving() != eval.Yes {
		return
	}
	lost := "every instance"
	if count, literal := smallestSize(g).Literal(); count == "2" {
		lost = "both instances"
	} else if literal && count != "0" && count != "1" {
		lost = "all " + count + " instances"
	}
	finding := p.Report(g.Rolling(keepKey),
		"group %s takes requests, but with %s at 0 one batch can terminate %s before a replacement exists", g.ID, keepKey, lost).
		Help("set %s to MinSize, and at least 1, with MaxSize above it", keepKey)
	if g.Get("MaxSize").Is("1") == eval.Yes {
		finding.Chosen(true).Help("if two instances may run at once, raise MaxSize to 2 and set %s to 1", keepKey)
	}
	if written := g.PropertiesNode(); written.Get("MinSize").IsScalar() && written.Get("MaxSize").IsScalar() {
		least, _ := g.MinSize()
		most, _ := g.MaxSize()
		if keep := max(1, least); keep < most {
			finding.Suggest("keep "+wording.Count(keep, "instance")+" in service", putRolling(g, keepKey, tree.NewInt(keep))...)
		}
	}
}

// smallestSize returns the size at which an update may find the group.
func smallestSize(g rollout.ScalingGroup) eval.Value {
	if desired := g.Get("DesiredCapacity"); !desired.Absent() && g.Scaled() != eval.Yes {
		return desired
	}
	return g.Get("MinSize")
}

// cannotGrow reports whether a group of no instances stays so, and so has nothing to lose.
func cannotGrow(g rollout.ScalingGroup) bool {
	return g.Get("MaxSize").Is("0") == eval.Yes || g.Get("DesiredCapacity").Present() && g.Scaled() != eval.Yes
}

// emptiesItself reports whether one batch surely takes every instance of the group at its smallest.
func emptiesItself(p *check.Pass, g rollout.ScalingGroup) bool {
	if keep, known := g.Rolling(keepKey).IntOr(0); !known || keep != 0 {
		return false
	}
	return eval.Settle(p.Env, func() bool {
		size, batch := smallestSize(g), g.Rolling(batchKey)
		count, countKnown := size.Int()
		if countKnown && count == 0 && cannotGrow(g) {
			return false
		}
		if sameValue(batch, size) || sameValue(batch, g.Get("MaxSize")) {
			return true
		}
		batching, known := g.Batching()
		return known && countKnown && batching.Kept(max(1, count)) == 0
	})
}
