package database

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/engines"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/wording"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const engineData = "the lists of cfn-lint, which it takes from AWS's APIs and prices"

var _ = c.Add(&Family, "engine-version-unknown", report.Warning, engineVersionTables...)

var engineVersionTables = []c.Table{
	{Service: "RDS", Noun: "instance", Types: []string{instanceType}, Rows: rdsInstanceRows},
	{Service: "RDS", Noun: "cluster", Types: []string{clusterType}, Rows: rdsClusterRows},
	{Service: "ElastiCache", Noun: "cache", Types: []string{groupType, cacheType}, Rows: groupRows},
}

func rdsInstanceRows() []*c.Row {
	return []*c.Row{
		{Name: "instance-version", Source: engineData, CfnLint: []string{"E3691", "W3691"}, In: "Engine", Check: offered(engines.Instance),
			Says: "An instance's engine and version are offered"},
		{Name: "instance-class", Source: engineData, CfnLint: []string{"E3062", "E3025"}, In: "DBInstanceClass", Check: classIsOffered,
			Says: "Its class is offered for that engine and version, in some region"},
	}
}

func rdsClusterRows() []*c.Row {
	return []*c.Row{
		{Name: "cluster-version", Source: engineData, CfnLint: []string{"E3690", "W3690"}, In: "Engine", Check: offered(engines.Cluster),
			Says: "A cluster's engine and version are offered"},
	}
}

func groupRows() []*c.Row {
	return []*c.Row{
		{Name: "cache-version", Source: engineData, CfnLint: []string{"E3695"}, In: "Engine", Check: offered(engines.Cache),
			Says: "A cache's engine and version are offered"},
	}
}

const notCreated = "so creating or replacing it is likely to fail"

func offered(kind engines.Kind) func(c.Pass, eval.Value) {
	return func(p c.Pass, written eval.Value) {
		name, _ := written.Text()
		// A member runs what its cluster does, and RDS Custom the versions that the account makes.
		if name == "" || clusterOf(p) != nil || strings.HasPrefix(name, "custom-") {
			return
		}
		engine := engines.Lookup(kind, name)
		if engine == nil {
			p.Say(written, "has the engine %s, which was not offered as of %s, %s", name, engines.Date(), notCreated).
				Help("%s", cmp.Or(spelling.Guess(name, engines.Names(kind)).Help(), "use "+wording.Or(engines.Names(kind))))
			return
		}
		for version := range p.Owner.Get().All("EngineVersion") {
			number, _ := version.Text()
			if verdict := engine.Version(number); number != "" && verdict != engines.Plausible {
				p.Say(version, "runs %s %s, which was %s as of %s, %s", name, number, verdict, engines.Date(), notCreated).
					Help("use a version that is offered, such as %s", engine.Successor(number)).Chosen(isSpareOption(p, version))
			}
		}
	}
}

func classIsOffered(p c.Pass, written eval.Value) {
	name, _ := p.Owner.Get("Engine").Text()
	class, _ := written.Text()
	engine := engines.Lookup(engines.Instance, name)
	if engine == nil || class == "" {
		return
	}
	if !engine.MayOffer(class) {
		p.Say(written, "has the class %s, which was not offered for %s as of %s, %s", class, name, engines.Date(), notCreated).
			Help("use a class that is offered, such as %s", engine.NearestClass(class)).Chosen(isSpareOption(p, written))
		return
	}
	if number, _ := engineVersion(p).Text(); engine.Excludes(number, class) {
		spare := isSpareOption(p, written) || isSpareOption(p, engineVersion(p))
		p.Say(written, "has the class %s, which was not offered for %s %s as of %s, %s", class, name, number, engines.Date(), notCreated).
			Help("use another family of classes, or another version").Chosen(spare)
	}
}

// isSpareOption reports whether a value is one of a parameter's AllowedValues that is neither its Default nor given.
// Old options stay in such a menu for the stacks that already run them.
func isSpareOption(p c.Pass, v eval.Value) bool {
	return slices.ContainsFunc(v.Symbolic(), func(part eval.Part) bool {
		if part.Kind != eval.Parameter || p.Env.Supplied(part.Text) {
			return false
		}
		usual, known := p.Env.Usual(part.Text)
		now, _ := p.Env.Resolve(eval.String{part}).Literal()
		return !known || now != usual
	})
}
