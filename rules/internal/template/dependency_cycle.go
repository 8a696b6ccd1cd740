package template

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/graph"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/order"
	"github.com/deploylint/deploylint/internal/text/slab"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "dependency-cycle", Severity: report.Error, Check: checkDependencyCycle})

// mostSuspects bounds the searches in one knot of resources, which keeps the rule linear.
const mostSuspects = 16

// dependency is one reference of a deployed resource to another.
type dependency struct {
	stack.Reference
	from *stack.Resource
}

func checkDependencyCycle(p *check.Pass) {
	checkConditionCycles(p)
	vertex := make(map[*stack.Resource]int, len(p.Deployed))
	for i, r := range p.Deployed {
		vertex[r] = i
	}
	g := make(graph.Graph, len(p.Deployed))
	var room slab.Of[graph.Edge]
	for i, r := range p.Deployed {
		g[i] = room.Take(len(r.References()))[:0]
		for j, reference := range r.References() {
			// A module is many resources, and a loop may enter at one and leave at another.
			if to, ok := vertex[reference.Target]; ok && !reference.Target.IsModule() && !p.Rewritten(reference.Node) {
				g[i] = append(g[i], graph.Edge{From: i, To: to, Label: j})
			}
		}
	}
	for _, edges := range g.Knots() {
		k := knot{Pass: p}
		for i, e := range edges {
			from := p.Deployed[e.From]
			k.dependencies, edges[i].Label = append(k.dependencies, dependency{from.References()[e.Label], from}), i
		}
		k.graph, k.edges = graph.Of(edges)
		k.report()
	}
}

// knot is a set of resources that all depend on each other, if every branch of every Fn::If is counted.
type knot struct {
	*check.Pass
	graph        graph.Graph
	edges        []graph.Edge
	dependencies []dependency
}

// report gives one finding, at the first suspect that closes a loop for some values of the parameters.
func (k *knot) report() {
	for _, suspect := range k.suspects() {
		found := false
		for range k.Env.Scenarios() {
			if loop := k.liveLoop(suspect); loop != nil {
				_, possible := k.Env.Scenario()
				found = found || possible
				k.describe(loop)
			}
		}
		if found {
			return
		}
	}
}

// suspects returns the edges that are likeliest to be the mistake: first those whose line unties the knot.
func (k *knot) suspects() []graph.Edge {
	type suspect struct {
		graph.Edge
		blame, offset int
	}
	ranked := make([]suspect, len(k.edges))
	for i, e := range k.edges {
		ranked[i] = suspect{Edge: e, blame: k.dependencies[e.Label].blame()}
		if written := k.dependencies[e.Label].Node.Written(); written != nil {
			ranked[i].offset = written.Span.Start
		}
	}
	order.Sort(ranked, func(a, b suspect) int { return cmp.Or(b.blame-a.blame, a.offset-b.offset) })
	var untying, others []graph.Edge
	for _, s := range ranked[:min(len(ranked), mostSuspects)] {
		if s.blame > blameWiring && k.unties(k.dependencies[s.Label].Node) {
			untying = append(untying, s.Edge)
		} else {
			others = append(others, s.Edge)
		}
	}
	return append(untying, others...)
}

func (k *knot) unties(line *tree.Node) bool {
	rest, _ := graph.Of(slices.DeleteFunc(slices.Clone(k.edges), func(e graph.Edge) bool { return k.dependencies[e.Label].Node == line }))
	return len(rest.Knots()) == 0
}

// liveLoop returns a loop through an edge that holds in the current scenario. It asks only about the
// conditions on the loops that it tries.
func (k *knot) liveLoop(first graph.Edge) []graph.Edge {
	dead := make([]bool, len(k.dependencies))
	isDead := func(e graph.Edge) bool {
		d := k.dependencies[e.Label]
		dead[e.Label] = d.from.Exists() != eval.Yes || k.Reached(d.Reference) != eval.Yes
		return dead[e.Label]
	}
	for range mostSuspects {
		loop := k.graph.Loop(first, func(e graph.Edge) bool { return !dead[e.Label] })
		if !slices.ContainsFunc(loop, isDead) {
			return loop
		}
		if dead[first.Label] {
			break
		}
	}
	return nil
}

func (k *knot) describe(loop []graph.Edge) {
	first := k.dependencies[loop[0].Label]
	names := make([]string, len(loop))
	for i, e := range loop {
		names[i] = writtenName(k.dependencies[e.Label].from)
	}
	at := firstOf(first.Node, occurrences(k.File, first.Node, first.Name, first.Via == "Fn::Sub"))
	finding := k.Report(at, "%s, so CloudFormation cannot order the resources and rejects the template", describeLoop(names, "depends on")).
		Help("%s", first.remedy())
	for _, e := range loop[1:min(len(loop), longestLoop)] {
		d := k.dependencies[e.Label]
		finding.Note(d.Node, "%s depends on %s", writtenName(d.from), writtenName(d.Target))
	}
}

// writtenName names a resource as the author knows it: a generated one by what it is to its source.
func writtenName(r *stack.Resource) string {
	if !r.Generated() || r.ID == r.Source.ID {
		return r.ID
	}
	if strings.HasPrefix(r.ID, "Serverless") && !strings.HasSuffix(r.ID, "*") {
		return r.ID
	}
	var noun strings.Builder
	for _, letter := range r.Type[strings.LastIndex(r.Type, ":")+1:] {
		if unicode.IsUpper(letter) {
			noun.WriteByte(' ')
		}
		noun.WriteRune(unicode.ToLower(letter))
	}
	return "the" + noun.String() + " of " + r.Source.ID
}

// longestLoop is how many members of a loop a finding names.
const longestLoop = 8

func describeLoop(names []string, verb string) string {
	if len(names) == 1 {
		return names[0] + " " + verb + " itself"
	}
	shown := names[:min(len(names), longestLoop)]
	if len(shown) < len(names) {
		shown = append(slices.Clip(shown), "...")
	}
	return names[0] + " " + verb + " itself (" + strings.Join(shown, " -> ") + " -> " + names[0] + ")"
}

// checkConditionCycles reports the conditions that are defined by themselves.
func checkConditionCycles(p *check.Pass) {
	conditions := p.Root.Get("Conditions").Pairs()
	vertex := make(map[string]int, len(conditions))
	for i, condition := range conditions {
		vertex[condition.Key.Text] = i
	}
	g := make(graph.Graph, len(conditions))
	var uses []*tree.Node
	for i, condition := range conditions {
		condition.Value.Walk(func(n *tree.Node) bool {
			name := n.Get("Condition")
			if to, ok := vertex[name.Value()]; ok && name != nil && !p.Rewritten(name) {
				g[i], uses = append(g[i], graph.Edge{From: i, To: to, Label: len(uses)}), append(uses, name)
			}
			return true
		})
	}
	for _, edges := range g.Knots() {
		knot, edges := graph.Of(edges)
		loop := knot.Loop(edges[0], func(graph.Edge) bool { return true })
		names := []string{uses[loop[len(loop)-1].Label].Text}
		for _, e := range loop[:len(loop)-1] {
			names = append(names, uses[e.Label].Text)
		}
		p.Report(uses[loop[0].Label], "condition %s"+rejected, describeLoop(names, "is defined by")).
			Help("define one of them from parameters alone")
	}
}
