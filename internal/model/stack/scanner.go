package stack

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/tree"
)

type scanner struct {
	stack    *Stack
	branches []Branch
	found    []Reference
	// skipPseudo leaves out the values of pseudo parameters, which are most of what many resources mention.
	skipPseudo bool
}

func (s *scanner) add(via, name, attribute string, at *tree.Node) {
	if s.skipPseudo && (via == "Ref" || via == "Fn::Sub") && attribute == "" && eval.IsPseudoParameter(name) {
		return
	}
	s.found = append(s.found, Reference{
		Via: via, Name: name, Attribute: attribute, Target: s.stack.Resource(name), Node: at, Branches: s.branches,
	})
}

// finish returns a copy of what was found, and leaves its room to the next scan.
func (s *scanner) finish() []Reference {
	s.stack.scratch = s.found
	return append([]Reference(nil), s.found...)
}

// node is tree.Node.Walk without the indirect call, since every node of every resource passes through it.
func (s *scanner) node(n *tree.Node) {
	if n == nil || n.IsScalar() || n.IsCall() && !s.call(n) {
		return
	}
	for _, item := range n.Items {
		s.node(item)
	}
	for _, entry := range n.Entries {
		s.node(entry.Value)
	}
}

func (s *scanner) call(n *tree.Node) (descend bool) {
	name, argument := n.Call()
	condition, branches := n.Branches()
	switch {
	case name == "Ref" && argument.IsScalar():
		s.add(name, argument.Text, "", argument)
	case name == "Fn::GetAtt":
		s.getAtt(argument.OneOrMany())
	case name == "Fn::Sub":
		s.sub(argument.OneOrMany())
	case condition.IsScalar():
		outer := slices.Clip(s.branches)
		for i, branch := range branches {
			s.branches = append(slices.Clone(outer), Branch{Condition: condition.Text, Then: i == 0})
			s.node(branch)
		}
		s.branches = outer
		return false
	}
	return true
}

func (s *scanner) getAtt(steps []*tree.Node) {
	texts := make([]string, 0, 2)
	for _, step := range steps {
		if !step.IsScalar() {
			break
		}
		texts = append(texts, step.Text)
	}
	if len(texts) == 0 {
		return
	}
	name, attribute := texts[0], ""
	if len(texts) == len(steps) && len(steps) <= 2 {
		name, attribute = s.stack.Env.SplitAttribute(strings.Join(texts, "."))
	}
	s.add("Fn::GetAtt", name, attribute, steps[0])
}

func (s *scanner) sub(arguments []*tree.Node) {
	if len(arguments) == 0 || !arguments[0].IsScalar() {
		return
	}
	var variables *tree.Node
	if len(arguments) > 1 {
		variables = arguments[1]
		if !variables.IsMap() || variables.IsCall() || variables.Open() {
			return // which names it defines is not known
		}
	}
	for piece := range eval.SplitSub(arguments[0].Text) {
		if !piece.Variable || variables.Get(piece.Text) != nil {
			continue
		}
		name, attribute := piece.Text, ""
		if strings.Contains(name, ".") && s.stack.Resource(name) == nil {
			name, attribute = s.stack.Env.SplitAttribute(name)
		}
		s.add("Fn::Sub", name, attribute, arguments[0])
	}
}
