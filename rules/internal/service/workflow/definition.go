package workflow

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/deploylint/deploylint/internal/model/asl"
	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

// Definition returns a state machine's definition, from the template or from a local file. It is unknown if
// it cannot be read.
func Definition(p *check.Pass, machine *stack.Resource) eval.Value {
	return asl.Definition(p.Stack, machine, func(location eval.Value, path string) (*tree.File, error) { return p.ReadFile(location, path) })
}

// onBlocks and onStates make a row's check out of one that judges a part of the definition.
func onBlocks(judge func(c.Pass, asl.Block)) func(c.Pass, eval.Value) {
	return func(p c.Pass, _ eval.Value) {
		for block := range asl.Blocks(Definition(p.Pass, p.Owner)) {
			judge(p, block)
		}
	}
}

func onStates(judge func(c.Pass, asl.State), types ...string) func(c.Pass, eval.Value) {
	return onBlocks(func(p c.Pass, block asl.Block) {
		for state := range block.States() {
			if types == nil || slices.Contains(types, state.Type) {
				judge(p, state)
			}
		}
	})
}

func readable(p c.Pass, machine eval.Value) {
	text := machine.Get("DefinitionString")
	if problem := text.NotJSON(); problem != nil && text.Symbolic().Head() != "" {
		p.Refuse(check.Span(text.Node(), problem.Span), "has a definition that is not JSON (%s)", problem.Message).Help("%s", problem.Help)
	}
	location, path := asl.LocalFile(p.Owner)
	if path == "" {
		return
	}
	switch file, err := p.ReadFile(location, path); {
	case err != nil:
		p.Unchecked(location, "the definition of state machine %s was not checked: %s cannot be read", p.Owner.Source.ID, location)
	case file.Root() != nil || len(file.Problems()) == 0:
	case strings.Contains(file.Text(), "${"):
		p.Unchecked(location, "the definition of state machine %s was not checked: %s does not parse before its substitutions", p.Owner.Source.ID, location)
	default:
		// The provider falls back to YAML, which forgives some broken JSON.
		problem := file.Problems()[0]
		p.Say(p.SpanIn(file, problem.Span), "has a definition that does not parse (%s), so Step Functions may refuse it", problem.Message).
			Severity(report.Warning).Help("%s", problem.Help)
	}
}

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{([\w:.]+)\}`) })

func substitutions(p c.Pass, state asl.State) {
	given := p.Owner.Get("DefinitionSubstitutions")
	eachText(state.Value, true, func(key string, v eval.Value) {
		text, _ := v.Literal()
		for _, match := range placeholder().FindAllStringSubmatchIndex(text, -1) {
			name := text[match[2]:match[3]]
			if key == "Comment" || !given.Get(name).Absent() {
				continue
			}
			guess := spelling.GuessDeclared(name, c.Keys(given))
			// Elsewhere it may be a shell's variable, or a template's.
			if !guess.Near() && match[1]-match[0] < len(text) && !strings.HasPrefix(text, "arn:") && !strings.HasPrefix(name, "AWS::") {
				continue
			}
			finding := p.Say(check.Within(v, match[0], match[1]), "has no substitution for ${%s}, so that stays in the definition as text", name).
				Help("add %s to DefinitionSubstitutions", name).About("substitution " + name)
			if guess.Near() {
				finding.Help("%s", guess.Help())
			}
			if key == "Resource" && !strings.HasPrefix(text, "arn:") {
				finding.Severity(report.Error) // it is no ARN
			}
		}
	})
}

// eachText visits the scalars at or below a value, each with its key. Of a state it leaves out the blocks inside.
func eachText(v eval.Value, isState bool, visit func(key string, v eval.Value)) {
	var walk func(key *tree.Node, v eval.Value)
	walk = func(key *tree.Node, v eval.Value) {
		if v.IsScalar() {
			visit(key.Value(), v)
		}
		for item := range v.Each() {
			walk(nil, item)
		}
		for key, field := range v.Fields() {
			walk(key, field)
		}
	}
	for key, field := range v.Fields() {
		if !isState || !slices.Contains([]string{"Branches", "ItemProcessor", "Iterator"}, key.Text) {
			walk(key, field)
		}
	}
}
