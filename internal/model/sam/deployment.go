package sam

import (
	"strings"

	"github.com/deploylint/deploylint/internal/text/tree"
)

// The logical ids of what all the deployment groups of a template share.
const (
	ApplicationID = "ServerlessDeploymentApplication"
	ServiceRoleID = "CodeDeployServiceRole"
)

// deploymentGroup is a generated group, with what the shared resources need to know of it.
type deploymentGroup struct {
	*draft
	needsRole bool
}

// deploymentPreference generates the group that shifts a function's alias. Without an alias there is none,
// and no problem either: a rule of its own reports that.
func (l *lowerer) deploymentPreference(s *source, alias *draft) {
	preference, at := s.get("DeploymentPreference"), s.keyOf("DeploymentPreference")
	if !isSet(preference) || !preference.IsMap() {
		return
	}
	if l.stays(preference) {
		l.refuse(preference, "keep one preference, and choose its Type with an Fn::If", readTooEarly, "DeploymentPreference", describe(preference))
		return
	}
	condition := l.passthroughCondition(s, preference)
	enabled, possible := l.enabled(preference)
	if !possible {
		return
	}
	word, known := l.lookUp(enabled)
	if preference.Get("Type") == nil && lacks(preference, "Type") && (enabled == nil || known == certain && !isFalse(word)) {
		l.refuse(at, "add a Type, such as Canary10Percent5Minutes or AllAtOnce, or set Enabled to false", "the DeploymentPreference of %s is enabled and has no Type", s.id)
	}
	l.refuseBlank(preference.Entry("Hooks"))
	alarms := l.alarmConfiguration(setting(preference, "Alarms"))
	if alias == nil {
		if enabled == nil {
			l.withhold(ApplicationID, ServiceRoleID, s.id+"DeploymentGroup", s.id+".Alias", s.id+".Version")
		}
		return
	}
	group := deploymentGroup{draft: &draft{
		Resource: Resource{ID: s.id + "DeploymentGroup", Type: "AWS::CodeDeploy::DeploymentGroup", From: s.id, Enabled: enabled},
		origin:   at,
	}}
	group.setAttribute("Condition", condition)
	group.with(
		tree.Pair("ApplicationName", tree.NewRef(ApplicationID)),
		tree.Pair("DeploymentConfigName", setting(preference, "Type")),
		tree.Pair("AlarmConfiguration", alarms),
		tree.Pair("ServiceRoleArn", l.serviceRole(&group, preference)),
		tree.Pair("TriggerConfigurations", setting(preference, "TriggerConfigurations")),
		object("DeploymentStyle", text("DeploymentType", "BLUE_GREEN"), text("DeploymentOption", "WITH_TRAFFIC_CONTROL")),
		object("AutoRollbackConfiguration", tree.Pair("Enabled", tree.NewBool(true)),
			tree.Pair("Events", textList("DEPLOYMENT_FAILURE", "DEPLOYMENT_STOP_ON_ALARM", "DEPLOYMENT_STOP_ON_REQUEST"))),
	)
	// SAM adds the deployment's resources last, over any written ones of the same ids.
	s.companions = append(s.companions, l.claim(group.draft))
	l.groups = append(l.groups, group)
	alias.setAttribute("UpdatePolicy", tree.NewMap(object("CodeDeployLambdaAliasUpdate",
		tree.Pair("ApplicationName", tree.NewRef(ApplicationID)),
		tree.Pair("DeploymentGroupName", group.ref()),
		tree.Pair("BeforeAllowTrafficHook", setting(preference, "Hooks", "PreTraffic")),
		tree.Pair("AfterAllowTrafficHook", setting(preference, "Hooks", "PostTraffic")),
	)).For(at))
}

func (l *lowerer) withhold(names ...string) {
	if l.Withheld == nil {
		l.Withheld = map[string]bool{}
	}
	for _, name := range names {
		l.Withheld[name] = true
	}
}

// setting follows keys through a preference, and through the Fn::If that the language extensions allow
// around one.
func setting(preference *tree.Node, keys ...string) *tree.Node {
	return mapBranches(preference, func(branch *tree.Node) *tree.Node { return ifSet(branch.Get(keys...)) })
}

// enabled reports whether a preference can be on, and returns the function that decides, if one does.
func (l *lowerer) enabled(preference *tree.Node) (decider *tree.Node, possible bool) {
	if preference.IsCall() {
		if _, isChoice := asChoice(preference); !isChoice {
			return nil, false
		}
		return mapBranches(preference, func(branch *tree.Node) *tree.Node {
			if value := branch.Get("Enabled"); value != nil {
				return value
			}
			return tree.NewBool(isObject(branch) && isSet(branch))
		}), true
	}
	value := preference.Get("Enabled")
	if value == nil {
		return nil, true
	}
	if !value.IsCall() {
		return nil, isSet(value) && !isFalse(value.Value())
	}
	if _, known := l.lookUp(value); known == unresolved {
		return nil, true
	}
	return value, true
}

func isFalse(word string) bool { return word == "false" || word == "False" }

// passthroughCondition returns the function's condition if the group is to share it.
func (l *lowerer) passthroughCondition(s *source, preference *tree.Node) *tree.Node {
	passthrough := preference.Get("PassthroughCondition")
	if passthrough == nil {
		return nil
	}
	value, known := l.lookUp(passthrough)
	isTrue := value == "true" || value == "True"
	if known == unresolved && !l.namesNothing(passthrough) || known == certain && !isTrue && !isFalse(value) {
		l.refuse(passthrough, "use true, false, a Ref to a parameter or an Fn::FindInMap", "SAM does not accept %s as PassthroughCondition", describe(passthrough))
	}
	if known == certain && isFalse(value) {
		return nil
	}
	// A value that is not settled counts as true, under which the group has no dangling reference.
	return given(s.node.Get("Condition"))
}

func (l *lowerer) serviceRole(group *deploymentGroup, preference *tree.Node) *tree.Node {
	return mapBranches(preference, func(branch *tree.Node) *tree.Node {
		written, generated := ifSet(branch.Get("Role")), tree.NewGetAtt(ServiceRoleID, "Arn")
		if written != nil && !l.extended {
			return written
		}
		return mapBranches(written, func(role *tree.Node) *tree.Node {
			if isSet(role) && !isNoValue(role) {
				return role
			}
			group.needsRole = true
			return generated
		})
	})
}

func (l *lowerer) alarmConfiguration(alarms *tree.Node) *tree.Node {
	if alarms == nil || isNoValue(alarms) {
		return nil
	}
	c, isChoice := asChoice(alarms)
	switch {
	case l.extended:
		return mapBranches(alarms, l.alarmList)
	case isChoice:
		return c.between(l.alarmList(c.yes), l.alarmList(c.no))
	}
	return l.alarmList(alarms)
}

func (l *lowerer) alarmList(alarms *tree.Node) *tree.Node {
	enabled := tree.Pair("Enabled", tree.NewBool(true))
	switch {
	case l.extended && isNoValue(alarms):
		return nil
	case !alarms.IsList():
		if !l.extended || !alarms.IsCall() {
			l.refuse(alarms, "write a list, or an Fn::If of two lists, with [] for none", "SAM needs Alarms to be a list, and this is %s", describe(alarms))
		}
		// The alarms are there, but nothing is known of them.
		return tree.NewMap(enabled, tree.Pair("Alarms", alarms)).For(alarms)
	case len(alarms.Items) == 0, isNoValue(alarms.Items[0]) && !l.extended:
		// SAM takes a list that begins with AWS::NoValue for an empty one, whatever follows.
		return tree.NewMap().For(alarms)
	}
	named := make([]*tree.Node, len(alarms.Items))
	for i, alarm := range alarms.Items {
		named[i] = tree.NewCall("Name", alarm).For(alarm)
	}
	return tree.NewMap(enabled, tree.Pair("Alarms", tree.NewList(named...))).For(alarms)
}

// deploymentApplication generates what the groups share.
func (l *lowerer) deploymentApplication() {
	var conditions []*tree.Node
	var roleless []deploymentGroup
	for _, group := range l.groups {
		conditions = append(conditions, valueOf(group.attributes, "Condition"))
		if group.needsRole {
			roleless = append(roleless, group)
		}
	}
	if len(l.groups) == 0 {
		return
	}
	condition := l.anyOf("ServerlessCodeDeployCondition", conditions)
	l.share(l.groups, ApplicationID, "AWS::CodeDeploy::Application", condition).with(text("ComputePlatform", "Lambda"))
	if len(roleless) == 0 {
		return
	}
	policy := "AWSCodeDeployRoleForLambda"
	if region := l.supplied["AWS::Region"]; strings.HasPrefix(region, "us-iso-") || strings.HasPrefix(region, "us-isob-") {
		policy += "Limited"
	}
	l.share(roleless, ServiceRoleID, "AWS::IAM::Role", condition).with(
		tree.Pair("AssumeRolePolicyDocument", trustPolicy("codedeploy.amazonaws.com")),
		tree.Pair("ManagedPolicyArns", tree.NewList(managedPolicyARN(policy))),
	)
}

// share generates a resource that exists if any of the groups does.
func (l *lowerer) share(groups []deploymentGroup, id, resourceType string, condition *tree.Node) *draft {
	first := groups[0]
	d := &draft{Resource: Resource{ID: id, Type: resourceType, From: first.From, Enabled: first.Enabled}, origin: first.origin}
	for _, group := range groups {
		if !tree.Equal(group.Enabled, first.Enabled) {
			d.Enabled = nil
		}
	}
	d.setAttribute("Condition", condition)
	l.shared = append(l.shared, l.claim(d))
	return d
}
