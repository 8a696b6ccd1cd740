package template

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/anatomy"
	"github.com/deploylint/deploylint/internal/model/sam"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/spelling"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

func (s structure) resources(section tree.Entry) {
	if !s.isMap(section, "section Resources") || s.Rewritten(section.Value) {
		return
	}
	if len(s.File.Root().Get("Resources").Entries) == 0 {
		s.Report(section.Key, "section Resources is empty"+rejected).Help("declare at least one resource")
	}
	if len(s.Deployed) > mostResources {
		s.overQuota(s.Deployed[mostResources].Key, "the template, with what its transforms add,", mostResources, "resources")
	}
	// Without a logical id, a resource's attributes pass for resources.
	unnamed := section.Value.Entry("Type")
	if unnamed.Value.IsScalar() {
		s.Report(unnamed.Key, "Type stands directly under Resources, so it is read as a resource and CloudFormation rejects the template").
			Help("put a logical id above it, and indent the resource under that")
	}
	for _, r := range s.Written {
		if !s.Rewritten(r.Node) && (!unnamed.Value.IsScalar() || !slices.Contains(anatomy.ResourceAttributes, r.ID)) {
			s.resource(r)
		}
	}
}

func (s structure) resource(r *stack.Resource) {
	subject := "resource " + shorten(r.ID)
	if slices.Contains(anatomy.ResourceAttributes, r.ID) && r.Node.Get("Type") == nil {
		s.Report(r.Key, "%s stands directly under Resources, so it is read as a resource and CloudFormation rejects the template", r.ID).
			Help("indent it under the resource that it belongs to")
		return
	}
	s.name(r.Key, "resource")
	if parameter := s.Env.Parameter(r.ID); parameter != nil {
		s.Report(r.Key, "%s is the name of both a parameter and a resource"+rejected, r.ID).About("parameter").
			Help("rename one of them").Note(parameter, "the parameter")
	}
	if !s.isMap(tree.Entry{Key: r.Key, Value: r.Node}, subject) {
		return
	}
	if r.Node.Get("Type") == nil {
		s.untyped(r, subject)
		return
	}
	for _, attribute := range r.Node.Entries {
		if !r.IsModule() || !s.refusedOnModule(r, attribute) {
			s.attribute(r, attribute, subject)
		}
	}
}

// untyped gives one finding for a resource without a Type, whatever else is in its place.
func (s structure) untyped(r *stack.Resource, subject string) {
	for _, entry := range r.Node.Entries {
		if _, near := spelling.Nearest(entry.Key.Text, anatomy.ResourceAttributes[:1]); near {
			s.unknownKey(entry, r.Node, anatomy.ResourceAttributes, "an attribute of "+subject)
			return
		}
	}
	if !r.Node.Open() {
		s.Report(r.Key, "%s has no Type"+rejected, subject).Help("add Type beside Properties, or check the indentation")
	}
}

func (s structure) attribute(r *stack.Resource, entry tree.Entry, owner string) {
	switch key := entry.Key.Text; key {
	case "Type":
		if !entry.Value.IsScalar() {
			s.isText(entry, "the Type of "+owner)
		}
	case "Properties", "Metadata":
		// SAM reads a blank map as none.
		switch {
		case entry.Value.IsCall() || isSAM(r) && entry.Value.IsNull():
		case key == "Properties":
			if !entry.Value.IsMap() {
				s.isMap(entry, key+" of "+owner)
			}
		case !entry.Value.IsList():
			s.metadata(entry, key+" of "+owner)
		}
	case "Condition":
		s.conditionName(entry, owner)
	case "DependsOn":
		s.dependsOn(r, entry, owner)
	case "DeletionPolicy", "UpdateReplacePolicy":
		s.removalPolicy(r, entry, owner)
	case "UpdatePolicy":
		s.updatePolicy(r, entry)
	case "CreationPolicy":
		s.creationPolicy(r, entry)
	default:
		s.strayAttribute(r, entry, owner)
	}
}

func (s structure) dependsOn(r *stack.Resource, entry tree.Entry, owner string) {
	if entry.Value.IsNull() && isSAM(r) {
		return
	}
	for _, name := range entry.Value.OneOrMany() {
		if target := name.Get("Ref"); name.IsCall() && s.Resource(target.Value()) != nil {
			s.For(intrinsicInvalid).Report(name, "DependsOn of %s cannot use Ref"+rejected, owner).Help("write just %s", target.Text).
				Fix("write the bare name", edit.Replace(name, tree.NewString(target.Text)))
		} else if name == entry.Value {
			s.isText(entry, "DependsOn of "+owner)
		} else {
			s.isText(tree.Entry{Key: name, Value: name}, "an item of DependsOn of "+owner)
		}
	}
}

func (s structure) strayAttribute(r *stack.Resource, entry tree.Entry, owner string) {
	key, known := entry.Key.Text, anatomy.ResourceAttributes
	if s.Has(sam.Transform) || isSAM(r) {
		known = append(slices.Clip(known), "Connectors")
	}
	if isSAM(r) {
		known = append(known, "IgnoreGlobals")
	}
	if slices.Contains(known, key) || tree.IsDirective(key) || !isSAM(r) && (key == "Description" || key == "Version") {
		return
	}
	var finding *check.Finding
	if isSAM(r) {
		finding = s.Report(entry.Key, "%s is not an attribute of %s, and SAM drops it without a word", quote(key), owner).
			Severity(report.Warning).NoEffect()
	} else {
		finding = s.Report(entry.Key, "%s is not an attribute of %s"+rejected, quote(key), owner)
	}
	if resourceType := s.Schemas.Lookup(r.Type); resourceType != nil {
		if _, isProperty := resourceType.Properties.Property(key); isProperty {
			finding.Help("it is a property: indent it under Properties")
			if properties := r.Node.Get("Properties"); properties.IsMap() && properties.Get(key) == nil && !properties.IsCall() {
				finding.Suggest("move it under Properties", edit.Remove(entry.Value), edit.Set(properties, key, entry.Value))
			}
			return
		}
	}
	advise(finding, entry, r.Node, known)
}

func (s structure) removalPolicy(r *stack.Resource, entry tree.Entry, owner string) {
	key, allowed := entry.Key.Text, anatomy.DeletionPolicies
	if key == "UpdateReplacePolicy" {
		allowed = anatomy.ReplacePolicies
	}
	s.yieldsText(entry, key+" of "+owner)
	for range s.Env.Scenarios() {
		value := s.Env.Eval(entry.Value)
		switch policy, known := value.Text(); {
		case !known:
		case !slices.Contains(allowed, policy):
			finding := s.Report(value, "%s of %s cannot be %s"+rejected, key, owner, value).Help("use one of %s", strings.Join(allowed, ", "))
			if meant, near := spelling.Nearest(policy, allowed); near && value.Node().IsScalar() {
				finding.Help("did you mean %s?", meant).Fix("write "+meant, edit.Replace(value.Node(), tree.NewString(meant)))
			}
		case policy == "Snapshot" && !mayTakeSnapshots(r):
			s.Report(value, "%s of %s is Snapshot, but CloudFormation takes no snapshots of an %s", key, owner, r.Type).
				Severity(report.Warning).Help("use Retain to keep the data")
		}
	}
}

// mayTakeSnapshots reports whether Snapshot may mean something for a resource. Source: "DeletionPolicy
// attribute" in the template reference.
func mayTakeSnapshots(r *stack.Resource) bool {
	return !strings.HasPrefix(r.Type, "AWS::") || r.Is(
		"AWS::DocDB::DBCluster", "AWS::EC2::Volume", "AWS::ElastiCache::CacheCluster", "AWS::ElastiCache::ReplicationGroup",
		"AWS::Neptune::DBCluster", "AWS::RDS::DBCluster", "AWS::RDS::DBInstance", "AWS::Redshift::Cluster")
}
