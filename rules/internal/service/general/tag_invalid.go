package general

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "tag-invalid", Severity: report.Error, Check: checkTagInvalid})

const (
	mostTags       = 50
	reservedPrefix = "aws:"
)

func checkTagInvalid(p *check.Pass) {
	for _, r := range p.Deployed {
		if paths := tagPaths(r); paths != nil && strings.HasPrefix(r.Type, "AWS::") && !p.Rewritten(r.Source.Node) {
			checkTags(p, r, paths)
		}
	}
}

func checkTags(p *check.Pass, r *stack.Resource, paths []string) {
	for range r.Scenarios() {
		for tags := range r.Get().All(paths...) {
			reservedKeys(p, r, tags)
			repeatedKeys(p, r, tags)
			tooManyTags(p, r, tags)
		}
	}
}

// tagPaths returns where a resource has sets of tags, but not those by which it selects other resources.
func tagPaths(r *stack.Resource) (paths []string) {
	for _, property := range r.PropertiesNode().Pairs() {
		switch owner, isTags := strings.CutSuffix(property.Key.Text, "Tags"); {
		case isTags && strings.HasSuffix(r.Type, owner): // Tags, or the like of UserPoolTags
			paths = append(paths, property.Key.Text)
		case owner == "TagSpecifications":
			paths = append(paths, "TagSpecifications/*/Tags")
		case owner == "LaunchTemplateData":
			paths = append(paths, "LaunchTemplateData/TagSpecifications/*/Tags")
		}
	}
	return paths
}

func reservedKeys(p *check.Pass, r *stack.Resource, tags eval.Value) {
	judge := func(at check.Place, head, shown string) {
		if strings.HasPrefix(strings.ToLower(head), reservedPrefix) && !strings.HasPrefix(head, "AWS::") {
			p.Report(at, "tag %s of %s starts with %s, which AWS keeps for itself, so the tag is refused", shown, r.Source.ID, reservedPrefix).
				Help("choose another prefix, or remove the tag: AWS adds its own tags unasked")
		}
	}
	if tags.IsMap() {
		for key := range tags.Fields() {
			judge(key, key.Text, key.Text)
		}
		return
	}
	for key := range tags.All("*/Key") {
		judge(key, key.Symbolic().Head(), key.String())
	}
}

// repeatedKeys files the slots of a list by the spelling of their keys, and compares only those that share one.
func repeatedKeys(p *check.Pass, r *stack.Resource, tags eval.Value) {
	slots, _ := tags.Slots()
	if !tags.IsList() || slots < 2 {
		return
	}
	latest := map[string]int{}
	for slot := range slots {
		earlier := map[int]bool{}
		for range p.Env.Scenarios() {
			if key := tags.At(slot).Get("Key"); key.IsScalar() {
				spelt := tagKey(r, key).String()
				if other, seen := latest[spelt]; seen && other != slot {
					earlier[other] = true
				}
				latest[spelt] = slot
			}
		}
		for other := range slot {
			if earlier[other] {
				repeatedKey(p, r, tags, other, slot)
			}
		}
	}
}

func repeatedKey(p *check.Pass, r *stack.Resource, tags eval.Value, earlier, later int) {
	for range p.Env.Scenarios() {
		first, second := tags.At(earlier).Get("Key"), tags.At(later).Get("Key")
		if !first.IsScalar() || !second.IsScalar() || eval.Compare(tagKey(r, first), tagKey(r, second)) != eval.Yes {
			continue
		}
		if first.Use().Style == tree.Generated {
			continue // SAM's own tag, which sam-invalid guards
		}
		severity, consequence := report.Error, "so the service refuses the tags"
		if !refusesRepeatedTags(r.Type) {
			severity, consequence = report.Warning, "so the service refuses the tags or keeps only one value"
		}
		if eval.Compare(first.Symbolic(), second.Symbolic()) != eval.Yes {
			consequence = "as IAM ignores letter case, " + consequence
		}
		p.Report(second.Use(), "%s has the tag %s twice, %s", r.Source.ID, second, consequence).Severity(severity).
			Help("remove one of the two, or give it another key").Note(first.Use(), "the first")
	}
}

// tagKey returns a key as the service compares it.
func tagKey(r *stack.Resource, key eval.Value) eval.String {
	if text, literal := key.Literal(); literal && r.Is(stack.RoleType) {
		return eval.Text(strings.ToLower(text))
	}
	return key.Symbolic()
}

// refusesRepeatedTags reports whether a service is known to refuse a key that is given twice. Others take their
// tags as a map, in which one value wins. The rule's page has the sources.
func refusesRepeatedTags(resourceType string) bool {
	return resourceType == stack.RoleType || resourceType == stack.BucketType
}

func tooManyTags(p *check.Pass, r *stack.Resource, tags eval.Value) {
	if n := tags.Node(); len(n.Elements())+len(n.Pairs()) <= mostTags {
		return
	}
	for range p.Env.Scenarios() {
		count, _ := tags.Count()
		if count <= mostTags {
			continue
		}
		var at check.Place = r
		if key := tags.Use().Key().Written(); key != nil {
			at = key
		}
		included := ""
		if r.Source.Type != r.Type {
			included = " once SAM has added its own"
		}
		p.Report(at, "%s has %d tags%s, over the limit of %d, so the service refuses them", r.Source.ID, count, included, mostTags).
			About("count").Help("remove at least %d", count-mostTags)
	}
}
