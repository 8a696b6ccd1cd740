package iam

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// ARN returns the ARN of something in the stack's own region and account, from the pieces that follow the
// account.
func ARN(service string, resource ...eval.String) eval.String {
	return eval.Concat(append([]eval.String{{
		{Text: "arn:aws:" + service + ":"}, {Kind: eval.Parameter, Text: "AWS::Region"},
		{Text: ":"}, {Kind: eval.Parameter, Text: "AWS::AccountId"}, {Text: ":"},
	}}, resource...)...)
}

// coversARN answers whether the Resource of a statement matches an ARN. Parameters in the ARN are tried only
// if its spelling does not decide. Those in the pattern never are: a Default there is mostly a placeholder.
func (q *request) coversARN(pattern, arn eval.String) eval.Truth {
	if text, _ := pattern.Literal(); text == "*" || eval.Compare(pattern, arn) == eval.Yes {
		return eval.Yes
	}
	if q.areSiblings(pattern, arn) {
		return eval.No
	}
	letters := speller{stack: q.stack}
	covering, spelt := letters.glob(spellOut(q.stack, asPattern(q.stack, pattern)), false), spellOut(q.stack, arn)
	if truth := covering.covers(letters.glob(spelt, true)); truth != eval.Maybe {
		return truth
	}
	pieces := make([]eval.String, len(spelt))
	for i, part := range spelt {
		pieces[i] = spelt[i : i+1]
		if !strings.HasPrefix(part.Text, "AWS::") {
			pieces[i] = q.stack.Env.Resolve(pieces[i])
		}
	}
	resolved := eval.Concat(pieces...)
	if slices.Equal(resolved, spelt) {
		return eval.Maybe
	}
	return covering.covers(letters.glob(resolved, true))
}

// areSiblings reports whether two texts are the ARNs of two resources of one type whose names AWS generates.
func (q *request) areSiblings(a, b eval.String) bool {
	if len(a) != 1 || len(b) != 1 {
		return false
	}
	first, second := q.stack.Of(a[0]), q.stack.Of(b[0])
	return first != nil && first != second && second.Is(first.Type) &&
		first.Yields(a[0].Attribute) == stack.AsARN && second.Yields(b[0].Attribute) == stack.AsARN &&
		first.DeclaredName().Absent() && second.DeclaredName().Absent()
}

// isOwnValue reports whether a part is the stack's name, region or account: letters, digits and hyphens.
func isOwnValue(part eval.Part) bool {
	return part.Kind == eval.Parameter && slices.Contains([]string{"AWS::StackName", "AWS::Region", "AWS::AccountId"}, part.Text)
}

// spellOut replaces references by what is known of their text. All partitions become the main one, since a
// template is only deployed where its ARNs fit.
func spellOut(s *stack.Stack, text eval.String) eval.String {
	spelt := s.Expand(inMainPartition(s.SpellOut(text)))
	if partition, found := strings.CutPrefix(spelt.Head(), "arn:aws-"); found {
		if _, rest, found := strings.Cut(partition, ":"); found {
			return eval.Concat(eval.Text("arn:aws:"+rest), spelt[1:])
		}
	}
	return spelt
}

func inMainPartition(text eval.String) eval.String {
	pieces, done := make([]eval.String, 0, 4), 0
	for i, part := range text {
		if part.Kind == eval.Parameter && part.Text == eval.Partition {
			pieces, done = append(pieces, text[done:i], mainPartition), i+1
		}
	}
	if done == 0 {
		return text
	}
	return eval.Concat(append(pieces, text[done:])...)
}

var mainPartition = eval.String{{Text: "aws"}}

// asPattern narrows a pattern that begins with a reference whose ARN cannot be spelt. It is at most something of
// that resource's service, even if it is a name where an ARN belongs.
func asPattern(s *stack.Stack, pattern eval.String) eval.String {
	if len(pattern) == 0 {
		return pattern
	}
	r, id := s.Of(pattern[0]), s.Identify(pattern[:1])
	switch {
	case r == nil, r.YieldsAnything(), isNamedHere(r), id.Form == stack.AsARN && id.Service != "":
		return pattern
	case id.Form == stack.UnknownForm && pattern[0].Kind == eval.Attribute:
		return pattern // it may be the ARN of something else, as a database's secret is
	}
	// This need not be the service's real prefix. It only has to differ from that of the others.
	service, _, _ := strings.Cut(strings.TrimPrefix(r.Type, "AWS::"), "::")
	return eval.Concat(eval.Text("arn:aws:"+cmp.Or(id.Service, strings.ToLower(service))+":"), unknown)
}

// unknown is text of which nothing is known.
var unknown = eval.String{{Kind: eval.Opaque}}

// Segment is a hole in an ARN for text without a slash, such as the stage of an API.
var Segment = eval.String{{Kind: eval.Opaque, Text: "segment"}}

// isNamedHere reports whether a Ref to r gives a name that CloudFormation builds in the usual way.
func isNamedHere(r *stack.Resource) bool {
	return r.Is(stack.FunctionType, stack.ApplicationType, stack.DeploymentGroupType)
}
