// Package stack holds a template's resources and the references between them, in two views. Written is
// what the author typed, for the rules about shape. Deployed is what will exist once SAM has been lowered,
// so that a rule about deployments is written once for SAM, plain CloudFormation and CDK output.
package stack

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/extensions"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/text/tree"
)

// The transforms that deploylint applies itself.
const (
	ServerlessTransform = "AWS::Serverless-2016-10-31"
	ExtensionsTransform = extensions.Transform
)

// Stack is one template under given inputs. Only one goroutine may use it.
type Stack struct {
	File *tree.File
	// Root is the template's root with its loops unrolled, or nil if the file did not parse.
	Root *tree.Node
	Env  *eval.Env
	// Written holds the resources as declared, SAM's with Globals merged into their properties.
	Written []*Resource
	// Deployed holds the resources that will exist. A plain resource is the same one in both views.
	Deployed []*Resource
	// Transforms names the template's transforms, in order.
	Transforms []string
	// Macro says that a transform whose effect is not known may rewrite any part of the template.
	Macro bool
	// Macros are the calls of such transforms.
	Macros []*tree.Node
	// Preprocessor names the tool that makes a template from the file, if it is not one yet. Macro is then true.
	Preprocessor string
	// Open says that there may be more resources than these: from a macro, an include, a module or a loop.
	Open bool
	// Expansion is what the language extensions made of the template.
	Expansion extensions.Expansion
	// SAMProblems is all that the SAM translator would refuse. Rules report only Refusals.
	SAMProblems []sam.Problem

	byID   map[string]*Resource
	byType map[string][]*Resource
	// typeLengths has a bit for the length of each key of byType. Most types that rules ask for are ruled out by it.
	typeLengths uint64
	// hashed holds the resources whose id ends in *, by what comes before. stemLengths is its typeLengths.
	hashed      map[string][]*Resource
	stemLengths uint64
	// aliases holds the logical ids that SAM's names stand for, and aliasLengths is its typeLengths.
	aliases      map[string]string
	aliasLengths uint64
	withheld     map[string]bool
	inert        []string
	mayCallMacro bool
	// names, spellings and openings are built on first use.
	names     map[string]*nameIndex
	spellings map[spellingKey]*spellingIndex
	openings  *openings
	arns      eval.Memo[*Resource, eval.String]
	// scratch is where references are gathered, before their number is known.
	scratch []Reference
	// indexes holds what Index has built, by the nil pointer of its type.
	indexes map[any]any
}

// New builds the stack of a file. It accepts any shape, and leaves out what is not a resource.
func New(file *tree.File, inputs eval.Inputs) *Stack {
	s := &Stack{
		File: file, Root: file.Root(), inert: inputs.InertMacros, mayCallMacro: spellsTransform(file.Text()),
		byType: map[string][]*Resource{}, hashed: map[string][]*Resource{},
	}
	if len(s.inert) > 0 && s.MayCallMacro() {
		s.Root = s.withoutInertCalls(s.Root, map[*tree.Node]*tree.Node{})
	}
	s.readTransforms()
	if s.Has(ExtensionsTransform) || strings.Contains(file.Text(), "Fn::ForEach") {
		s.Expansion = extensions.Expand(s.Root, inputs.ForTransforms())
		s.Root = s.Expansion.Root
	}
	lowered := sam.Lower(s.Root, inputs.ForTransforms().Values)
	s.Env = eval.New(eval.Template{
		Root: s.Root, Text: file.Text(), Conditions: lowered.Conditions, Inputs: inputs, Resource: s.resolve, Macro: s.Macro,
	})
	s.SAMProblems, s.aliases, s.withheld = lowered.Problems, lowered.References, lowered.Withheld
	for name := range s.aliases {
		s.aliasLengths |= lengthBit(name)
	}
	s.byID = make(map[string]*Resource, len(lowered.Resources))
	s.addWritten(lowered.Properties)
	s.addDeployed(lowered.Resources)
	return s
}

func (s *Stack) readTransforms() {
	for _, transform := range s.Root.Get("Transform").OneOrMany() {
		name := transform.Value()
		if transform.IsMap() {
			name = transform.Get("Name").Value()
		}
		s.Transforms = append(s.Transforms, name)
		if !leavesResourcesAlone(name) && !transform.IsNull() && !s.IsInert(transform) {
			s.Macros = append(s.Macros, transform)
		}
	}
	s.Preprocessor = preprocessor(s.File)
	s.Macros = append(s.Macros, slices.DeleteFunc(slices.Clone(s.Root.Get("Fn::Transform").OneOrMany()), s.IsInert)...)
	s.Macro = len(s.Macros) > 0 || s.Root.Get("Fn::Transform") != nil || s.Preprocessor != ""
	s.Open = s.Macro
}

// Has reports whether the template asks for a transform.
func (s *Stack) Has(transform string) bool { return slices.Contains(s.Transforms, transform) }

// leavesResourcesAlone reports whether a transform is one of AWS's own whose effect is known.
func leavesResourcesAlone(name string) bool {
	return name == ServerlessTransform || name == ExtensionsTransform || name == "AWS::CodeDeployBlueGreen" ||
		strings.HasPrefix(name, "AWS::SecretsManager-")
}

func (s *Stack) addWritten(merged map[string]*tree.Node) {
	declared := s.Root.Get("Resources").Pairs()
	all := make([]Resource, len(declared))
	s.Written = make([]*Resource, 0, len(declared))
	for i, entry := range declared {
		id := entry.Key.Text
		if strings.HasPrefix(id, "Fn::") {
			s.Open = true
			continue
		}
		r := &all[i]
		r.ID, r.Type, r.Key, r.Node, r.stack = id, entry.Value.Get("Type").Value(), entry.Key, entry.Value, s
		r.Source, r.properties, r.condition = r, cmp.Or(merged[id], r.Node.Get("Properties")), r.Node.Get("Condition")
		s.Open = s.Open || r.IsModule() || extensions.IsPattern(id)
		s.Written, s.byID[id] = append(s.Written, r), r
	}
}

func (s *Stack) addDeployed(lowered []sam.Resource) {
	s.Deployed = make([]*Resource, 0, len(lowered))
	for _, made := range lowered {
		r := s.byID[made.ID]
		if source := s.byID[made.From]; source != nil {
			r = &Resource{
				ID: made.ID, Type: made.Type, Key: source.Key, Node: made.Node, Source: source,
				Partial: made.Partial, enabled: made.Enabled, stack: s,
				properties: made.Node.Get("Properties"), condition: made.Node.Get("Condition"),
			}
		}
		if r != nil {
			r.lowered, s.Deployed = made.Node, append(s.Deployed, r)
		}
	}
	// Up to here, byID has held the written resources alone.
	for _, r := range s.Deployed {
		if strings.HasSuffix(r.ID, "*") {
			stem := strings.TrimRight(r.ID, "*")
			s.hashed[stem] = append(s.hashed[stem], r)
			s.stemLengths |= lengthBit(stem)
		}
		if r.Generated() {
			s.byID[r.ID] = r
		}
		s.byType[r.Type] = append(s.byType[r.Type], r)
		s.typeLengths |= lengthBit(r.Type)
	}
}

func lengthBit(name string) uint64 { return 1 << (len(name) % 64) }

func (s *Stack) ofType(name string) []*Resource {
	if s.typeLengths&lengthBit(name) == 0 {
		return nil
	}
	return s.byType[name]
}

// longestLogicalID is CloudFormation's quota, in characters.
const longestLogicalID = 255

// Resource returns the deployed resource that a name refers to, or nil. The name may be one of SAM's, such
// as Fn.Alias, or spell out the hash at the end of a generated id.
func (s *Stack) Resource(name string) *Resource {
	if s.aliasLengths&lengthBit(name) != 0 {
		if id, ok := s.aliases[name]; ok {
			return s.byID[id]
		}
	}
	if r := s.byID[name]; r != nil {
		return r
	}
	if s.stemLengths == 0 || s.Env.Parameter(name) != nil || !IsLogicalID(name) {
		return nil
	}
	for cut := min(len(name), longestLogicalID); cut >= 0; cut-- {
		if s.stemLengths&lengthBit(name[:cut]) == 0 {
			continue
		}
		for _, r := range s.hashed[name[:cut]] {
			if r.mayEndWith(name[cut:]) {
				return r
			}
		}
	}
	return nil
}

func (s *Stack) resolve(name string) (string, bool) {
	if r := s.Resource(name); r != nil {
		return r.ID, true
	}
	return "", false
}

// OfType returns the deployed resources of some types, whether or not they exist in this scenario.
//
//go:noinline
func (s *Stack) OfType(types ...string) []*Resource {
	var found []*Resource
	for _, name := range types {
		if more := slices.Clip(s.ofType(name)); found == nil {
			found = more
		} else {
			found = append(found, more...)
		}
	}
	return found
}

// HasAny reports whether OfType would find a resource.
func (s *Stack) HasAny(types ...string) bool {
	return slices.ContainsFunc(types, func(name string) bool { return s.ofType(name) != nil })
}

// Each yields the deployed resources of some types, each in every scenario of its own in which it exists.
func (s *Stack) Each(types ...string) iter.Seq[*Resource] {
	return func(yield func(*Resource) bool) { existing(s.OfType(types...), yield) }
}

// Existing yields each of some resources in every scenario of its own in which it exists.
func Existing(resources []*Resource) iter.Seq[*Resource] {
	return func(yield func(*Resource) bool) { existing(resources, yield) }
}

func existing(resources []*Resource, yield func(*Resource) bool) {
	for _, r := range resources {
		if !r.whileExisting(func() bool { return yield(r) }) {
			return
		}
	}
}

// Any answers whether test holds for one of some resources that exists, at the cost of eval.Env.Any.
func (s *Stack) Any(resources []*Resource, test func(*Resource) eval.Truth) eval.Truth {
	return s.Env.Any(len(resources), func(i int) eval.Truth {
		truth := test(resources[i])
		if truth == eval.No {
			return eval.No
		}
		return truth.And(resources[i].Exists())
	})
}
