package stack

import (
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// Reference is a mention of a resource or parameter, found from syntax alone.
type Reference struct {
	// Via is "Ref", "Fn::GetAtt", "Fn::Sub" or "DependsOn".
	Via string
	// Name is as written, and Attribute is empty unless one is asked for.
	Name, Attribute string
	// Target is the deployed resource that Name refers to, or nil.
	Target *Resource
	// Node is the scalar that holds the name.
	Node *tree.Node
	// Branches are the enclosing Fn::If branches, outermost first.
	Branches []Branch
}

// Branch is one side of an Fn::If.
type Branch struct {
	Condition string
	Then      bool
}

// Reached answers whether a reference is evaluated in the current scenario.
func (s *Stack) Reached(reference Reference) eval.Truth {
	reached := eval.Yes
	for _, branch := range reference.Branches {
		taken := s.Env.Condition(branch.Condition)
		if !branch.Then {
			taken = taken.Not()
		}
		reached = reached.And(taken)
		if reached == eval.No {
			break
		}
	}
	return reached
}

// References returns what a resource mentions in its DependsOn, properties and policies, on every branch.
// Pseudo parameters are left out.
func (r *Resource) References() []Reference {
	if r.scanned {
		return r.references
	}
	scan := scanner{stack: r.stack, found: r.stack.scratch[:0], skipPseudo: true}
	node, properties := r.Node, r.PropertiesNode()
	if r.lowered != nil && r.lowered != r.Node {
		node, properties = r.lowered, r.lowered.Get("Properties")
	}
	for _, name := range node.Get("DependsOn").OneOrMany() {
		if name.IsScalar() {
			scan.add("DependsOn", name.Text, "", name)
		}
	}
	scan.node(properties)
	for _, attribute := range []string{"UpdatePolicy", "CreationPolicy", "Metadata"} {
		scan.node(r.Node.Get(attribute))
	}
	r.references, r.scanned = scan.finish(), true
	return r.references
}

// ReferencesIn returns what is mentioned at or under a node, on every branch.
func (s *Stack) ReferencesIn(n *tree.Node) []Reference {
	scan := scanner{stack: s, found: s.scratch[:0]}
	scan.node(n)
	return scan.finish()
}

// Referrers returns the deployed resources of some types, or of any type, that mention target on some branch.
func (s *Stack) Referrers(target *Resource, types ...string) []*Resource {
	if len(types) > 0 && !s.HasAny(types...) {
		return nil
	}
	all := Index(s, indexReferrers).of[target]
	switch {
	case all == nil:
		return nil
	case len(types) == 0:
		return slices.Clone(all.resources)
	case all.byType == nil:
		all.byType = map[string][]*Resource{}
		for _, r := range all.resources {
			all.byType[r.Type] = append(all.byType[r.Type], r)
		}
	}
	var found []*Resource
	for _, name := range types {
		found = append(found, all.byType[name]...)
	}
	return found
}

type referrerIndex struct{ of map[*Resource]*referrers }

// referrers are the resources that mention one. Their types are told apart on first use.
type referrers struct {
	resources []*Resource
	byType    map[string][]*Resource
}

func indexReferrers(s *Stack) *referrerIndex {
	index := &referrerIndex{map[*Resource]*referrers{}}
	for _, r := range s.Deployed {
		for _, reference := range r.References() {
			switch known := index.of[reference.Target]; {
			case reference.Target == nil:
			case known == nil:
				index.of[reference.Target] = &referrers{resources: []*Resource{r}}
			case known.resources[len(known.resources)-1] != r:
				known.resources = append(known.resources, r)
			}
		}
	}
	return index
}

// DependsOn reports whether one resource waits for another, directly or through others, on some branch.
// Nothing waits for a nil resource.
func (s *Stack) DependsOn(from, to *Resource) bool {
	seen := map[*Resource]bool{from: true}
	for queue := []*Resource{from}; len(queue) > 0; queue = queue[1:] {
		for _, reference := range queue[0].References() {
			if reference.Target == to && to != nil {
				return true
			}
			if reference.Target != nil && !seen[reference.Target] {
				seen[reference.Target], queue = true, append(queue, reference.Target)
			}
		}
	}
	return false
}
