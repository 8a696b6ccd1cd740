package lambda

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/links"
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{
	ID: "alias-bypassed", Severity: report.Warning,
	Types: []string{stack.StateMachineAliasType, stack.DeploymentGroupType}, Check: checkAliasBypassed,
})

func checkAliasBypassed(p *check.Pass) {
	checkStateMachineEvents(p)
	if len(p.OfType(stack.DeploymentGroupType)) == 0 {
		return
	}
	callers := bareCallers(p)
	if len(callers) == 0 {
		return
	}
	hooks := rollout.HookFunctions(p.Stack)
	aliases, permissions := indexByFunction(p, stack.AliasType), indexByFunction(p, stack.PermissionType)
	for invoker := range links.Invokers(p.Stack) {
		if !callsLatest(invoker.Invocation) {
			continue
		}
		for r := range rolloutsOf(p, aliases, invoker.Function) {
			if hooks[r.Function] || !meantToBeGradual(r) {
				continue
			}
			alias := r.Subject.Spelling()
			finding := p.Report(invoker.At,
				"%s calls function %s and not its alias, so that traffic runs new code at once and no rollback protects it",
				invoker.From.Source.ID, r.Name()).
				About(r.Name()).
				Help("call `!Ref %s`, and see that the caller's permission or role covers the alias", alias).
				Note(r.Subject, "the alias that shifts gradually")
			// A permission that other callers rely on cannot be moved.
			movable := invoker.Service() == "" || len(callers[caller{r.Function, invoker.Service()}]) == 1
			if movable && !p.DependsOn(r.Subject, invoker.From) {
				finding.Suggest("call the alias", redirect(p, invoker, alias, permissions[r.Function])...)
			}
		}
	}
}

// meantToBeGradual also takes in a shift that a parameter leaves open, since pipelines pass their canary in.
func meantToBeGradual(r *rollout.Rollout) bool {
	shift := r.Shift()
	_, chosen := shift.At.Parameter()
	return shift.Gradual() == eval.Yes || chosen && shift.Name == "" && (r.Group != nil || r.Kind == rollout.StateMachine)
}

func callsLatest(called links.Invocation) bool {
	qualifier, literal := called.Qualifier.Literal()
	return called.Through == nil && literal && (qualifier == "" || qualifier == "$LATEST")
}

// caller is a service that calls a function under the function's own permissions.
type caller struct {
	function *stack.Resource
	service  string
}

// bareCallers returns the settings by which each service calls each function without a qualifier.
func bareCallers(p *check.Pass) map[caller]map[*tree.Node]bool {
	settings := map[caller]map[*tree.Node]bool{}
	for invoker := range links.Invokers(p.Stack) {
		if key := (caller{invoker.Function, invoker.Service()}); callsLatest(invoker.Invocation) {
			if settings[key] == nil {
				settings[key] = map[*tree.Node]bool{}
			}
			settings[key][invoker.At.Use()] = true
		}
	}
	return settings
}

// redirect returns the edits that point an invoker and its permissions at an alias, or nil if the invoker
// names the function in a way that is not simple to change.
func redirect(p *check.Pass, invoker links.Link, alias string, permissions []*stack.Resource) []edit.Edit {
	setting, arn := invoker.At.Use(), "${"+invoker.Function.ID+".Arn}"
	var edits []edit.Edit
	switch target, _ := p.Target(invoker.At); {
	case len(invoker.Qualifier) > 0:
		return nil
	case target == invoker.Function:
		edits = append(edits, edit.Replace(setting, tree.NewRef(alias)))
	case strings.Count(setting.Get("Fn::Sub").Value(), arn) == 1:
		text := setting.Get("Fn::Sub")
		edits = append(edits, edit.Replace(text, tree.NewString(strings.Replace(text.Text, arn, "${"+alias+"}", 1))))
	default:
		return nil
	}
	for _, permission := range permissions {
		if isFor(p, permission, invoker.Service()) == eval.Yes && callsLatest(subjectOf(p, permission)) {
			edits = append(edits, edit.Replace(permission.Get("FunctionName").Use(), tree.NewRef(alias)))
		}
	}
	return edits
}

// checkStateMachineEvents finds the events of a SAM state machine, which unlike a function's do not follow
// the alias by themselves.
func checkStateMachineEvents(p *check.Pass) {
	for r := range rollout.Each(p.Stack, rollout.StateMachine) {
		machine := r.Subject.Source
		events := machine.PropertiesNode().Entry("Events")
		wired := slices.ContainsFunc(events.Value.Pairs(), func(event tree.Entry) bool { return wiredBySAM(p, event.Value) })
		if r.Subject.Generated() && wired &&
			machine.Get("UseAliasAsEventTarget").Bool(false) == eval.No && meantToBeGradual(r) {
			p.Report(events.Key,
				"the events of %s do not start its alias, so they run a new definition at once and no rollback protects them", r).
				Help("add `UseAliasAsEventTarget: true`").
				Note(r.Subject, "the alias that shifts gradually").
				Suggest("start the alias", edit.Set(ownProperties(machine), "UseAliasAsEventTarget", tree.NewBool(true)))
		}
	}
}

// wiredBySAM reports whether SAM decides what an event starts. An API with its own definition decides itself.
func wiredBySAM(p *check.Pass, event *tree.Node) bool {
	id := event.Get("Properties", "RestApiId")
	api := p.Root.Get("Resources", cmp.Or(id.Get("Ref"), id).Value(), "Properties")
	return event.Get("Type") != nil && api.Get("DefinitionBody") == nil && api.Get("DefinitionUri") == nil
}
