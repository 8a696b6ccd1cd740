package pipeline

import (
	"iter"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const actions = "Stages/*/Actions/*"

var _ = c.Add(&Family, "pipeline-invalid", report.Error, pipelineTables...)

var pipelineTables = []c.Table{
	{Service: "CodePipeline", Noun: "pipeline", Types: []string{"AWS::CodePipeline::Pipeline"}, Rows: pipelineRows},
	{Service: "CodeBuild", Noun: "project", Types: []string{"AWS::CodeBuild::Project"}, Rows: projectRows},
	actionSettings, builds,
}

func pipelineRows() []*c.Row {
	return []*c.Row{
		{Name: "sources", Source: c.CfnLint("E3700"), In: "Stages", Check: sourcesComeFirst,
			Says: "The first stage has only sources, and no other stage has one"},
		{Name: "stage-twice", Source: c.Preflight, Unique: []string{"Stages/*/Name"}},
		{Name: "input", Source: c.CfnLint("E3701"), In: "Stages", Check: inputsAreMade,
			Says: "Each input is the output of an earlier stage, or of an action with a lower `RunOrder` in the same one"},
		{Name: "output-twice", Source: c.CfnLint("E3701"), Unique: []string{actions + "/OutputArtifacts/*/Name"}},
		{Name: "artifact-count", Source: c.CfnLint("E3702"), In: actions, Check: artifactCounts,
			Says: "An action has as many inputs and outputs as its provider takes"},
		{Name: "template-path", Source: c.CfnLint("E3703"), In: actions, When: c.When(deploysTemplate...), Check: pathsStartWithInput,
			Says: "`TemplatePath` and `TemplateConfiguration` start with one of the action's inputs and `::`"},
		{Name: "action-role", Source: c.CfnLint("E3703"), In: actions + "/Configuration/RoleArn", Check: roleIsARN,
			Says: "The `RoleArn` in an action's configuration is an ARN"},
		{Name: "v2-only", Source: c.Preflight, Check: needsV2,
			Says: "Triggers, variables, stage conditions and the modes `QUEUED` and `PARALLEL` need `PipelineType: V2`"},
	}
}

func projectRows() []*c.Row {
	return []*c.Row{
		{Name: "location", Source: c.CfnLint("E3636"), Check: locations, Says: "A source or an artifact of type `S3` has a `Location`"},
		{Name: "badge", Source: c.Preflight, When: c.When(c.Is("Source/Type", "CODEPIPELINE", "S3", "NO_SOURCE")), Key: "BadgeEnabled", Refuses: []string{"true"},
			Help: "remove BadgeEnabled: only a project that builds from a repository has a badge"},
		{Name: "pipeline-artifacts", Source: c.Preflight, When: c.When(c.Is("Source/Type", "CODEPIPELINE")), Key: "Artifacts/Type", Words: []string{"CODEPIPELINE"}},
		{Name: "pipeline-source", Source: c.Preflight, When: c.When(c.Is("Artifacts/Type", "CODEPIPELINE")), Key: "Source/Type", Words: []string{"CODEPIPELINE"}},
	}
}

var deploysTemplate = []c.Condition{
	c.Is("ActionTypeId/Provider", "CloudFormation", "CloudFormationStackSet"),
	c.IsNot("Configuration/ActionMode", "CHANGE_SET_EXECUTE", "DELETE_ONLY"),
}

// eachAction yields each action, in scenarios of its own, with the slot of its stage.
func eachAction(p c.Pass, stages eval.Value) iter.Seq2[int, eval.Value] {
	return func(yield func(int, eval.Value) bool) {
		count, _ := stages.Slots()
		for slot := range count {
			for range p.Env.Scenarios() {
				for action := range stages.At(slot).All("Actions/*") {
					if !yield(slot, action) {
						return
					}
				}
			}
		}
	}
}

func sourcesComeFirst(p c.Pass, stages eval.Value) {
	for slot, action := range eachAction(p, stages) {
		category := action.Get("ActionTypeId", "Category")
		later := p.Env.Any(slot, func(i int) eval.Truth { return stages.At(i).Given() })
		switch source := c.IsOneOf(category, "Source"); {
		case source == eval.Yes && later == eval.Yes:
			p.Refuse(category, "has the source action %s after its first stage", action.Get("Name")).Help("move the action to the first stage")
		case source == eval.No && later == eval.No && category.Present():
			p.Refuse(category, "has the %s action %s in its first stage, which is only for sources", category, action.Get("Name")).
				Help("move the action to a later stage")
		}
	}
}

func roleIsARN(p c.Pass, role eval.Value) {
	if p.IsNoARN(role) && !strings.Contains(role.Symbolic().Head(), "#{") {
		p.OfferARN(p.Say(role, "gives an action the RoleArn %s, which is no ARN, so the action fails", role).Help("write the role's ARN"), role, "iam")
	}
}

func needsV2(p c.Pass, pipeline eval.Value) {
	kind := pipeline.Get("PipelineType")
	if !kind.Absent() && kind.Is("V1") != eval.Yes {
		return
	}
	// The API's text says that such a setting makes a pipeline without a type V2, against the reported failures.
	p = p.Doubting(kind.Absent())
	for _, path := range []string{"Triggers", "Variables", "ExecutionMode", "Stages/*/BeforeEntry", "Stages/*/OnSuccess", "Stages/*/OnFailure"} {
		for setting := range pipeline.All(path) {
			if setting.Given() == eval.Yes && (!setting.IsScalar() || c.IsOneOf(setting, "QUEUED", "PARALLEL") == eval.Yes) {
				p.Refuse(setting.Use(), "has %s, which needs PipelineType V2", strings.TrimPrefix(path, "Stages/*/")).Help("write PipelineType: V2")
			}
		}
	}
}

func locations(p c.Pass, project eval.Value) {
	for place := range project.All("Source", "SecondarySources/*", "Artifacts", "SecondaryArtifacts/*") {
		if place.Get("Type").Is("S3") == eval.Yes && place.Get("Location").Absent() {
			p.Refuse(place.Get("Type"), "has a source or an artifact of type S3 without a Location").Help("add Location: the bucket, and for a source the key too")
		}
	}
}
