package pipeline

import (
	"slices"
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/text/wording"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	environmentType = "Environment/Type"
	curated         = "aws/codebuild/"
)

var actionSettings = c.Table{Service: "CodePipeline", Noun: "pipeline", Types: []string{"AWS::CodePipeline::Pipeline"}, Rows: actionSettingsRows}

func actionSettingsRows() []*c.Row {
	return []*c.Row{
		{Name: "namespace-twice", Source: c.Report("aws/aws-cdk#16142"), Unique: []string{actions + "/Namespace"}},
		{Name: "configuration-empty", Source: c.Report("aws/aws-cdk#19767"), In: actions + "/Configuration/*", Check: notEmpty, Says: "No value of an action's configuration is empty"},
		{Name: "configuration-missing", Source: c.Preflight, In: actions, When: c.When(c.Is("ActionTypeId/Owner", "AWS"), c.Set("Configuration")), Check: isConfigured,
			Says: "An action's `Configuration` has the keys that its provider needs"},
	}
}

var builds = c.Table{Service: "CodeBuild", Noun: "project", Types: []string{"AWS::CodeBuild::Project"}, Rows: buildRows}

func buildRows() []*c.Row {
	return []*c.Row{
		{Name: "image-architecture", Source: c.Report("aws/aws-cdk#35368"), In: "Environment", Check: imageFits, Says: "One of CodeBuild's images for ARM needs `ARM_CONTAINER`"},
		{Name: "image-credentials", Source: c.Preflight, In: "Environment", When: c.When(c.Holds("its image is one of CodeBuild's", isCurated)),
			Key: "ImagePullCredentialsType", Refuses: []string{"SERVICE_ROLE"}},
		{Name: "lambda-compute", Source: c.Preflight, When: c.When(c.Is(environmentType, "LINUX_LAMBDA_CONTAINER", "ARM_LAMBDA_CONTAINER")),
			Key: "Environment/ComputeType", Pattern: `BUILD_LAMBDA_.*`, Form: "a BUILD_LAMBDA_ size"},
		{Name: "container-compute", Source: c.Preflight, When: c.When(c.Is(environmentType, "LINUX_CONTAINER", "ARM_CONTAINER")), Key: "Environment/ComputeType",
			Refuses: []string{"BUILD_LAMBDA_1GB", "BUILD_LAMBDA_2GB", "BUILD_LAMBDA_4GB", "BUILD_LAMBDA_8GB", "BUILD_LAMBDA_10GB"}},
		{Name: "privileged", Source: c.Preflight, When: c.When(c.Is(environmentType, "LINUX_LAMBDA_CONTAINER", "ARM_LAMBDA_CONTAINER")), Key: "Environment/PrivilegedMode", Refuses: []string{"true"}},
		{Name: "variable-reserved", Source: c.Preflight, In: "Environment/EnvironmentVariables/*/Name", Check: notReserved, Says: "No variable's name starts with `CODEBUILD_`"},
		{Name: "variable-twice", Source: c.Preflight, Unique: []string{"Environment/EnvironmentVariables/*/Name"}},
		{Name: "cache-modes", Source: c.Preflight, In: "Cache", When: c.When(c.Is("Type", "LOCAL")), Needs: []string{"Modes"}},
		{Name: "cache-location", Source: c.Preflight, In: "Cache", When: c.When(c.Is("Type", "S3")), Needs: []string{"Location"}},
		{Name: "repository", Source: c.Preflight, In: "Source", When: c.When(c.Is("Type", "GITHUB", "GITHUB_ENTERPRISE", "BITBUCKET", "CODECOMMIT")), Needs: []string{"Location"}},
		{Name: "build-status", Source: c.Preflight, In: "Source", When: c.When(c.Is("Type", "CODEPIPELINE", "CODECOMMIT", "S3", "NO_SOURCE")), Key: "ReportBuildStatus", Refuses: []string{"true"}},
	}
}

func notEmpty(p c.Pass, setting eval.Value) {
	if text, written := setting.Literal(); written && setting.IsScalar() && text == "" {
		p.Refuse(setting, "has an empty value in an action's Configuration").Help("give it a value, or remove the key")
	}
}

// neededKeys holds what the configuration of an action must have, by category and provider.
var neededKeys = map[string]string{
	"Source/S3": "S3Bucket S3ObjectKey", "Source/ECR": "RepositoryName", "Source/CodeCommit": "RepositoryName BranchName",
	"Build/CodeBuild": "ProjectName", "Test/CodeBuild": "ProjectName", "Invoke/Lambda": "FunctionName", "Invoke/StepFunctions": "StateMachineArn",
	"Deploy/S3": "BucketName Extract", "Deploy/CodeDeploy": "ApplicationName DeploymentGroupName", "Deploy/CloudFormation": "ActionMode StackName",
	"Deploy/ECS": "ClusterName ServiceName", "Deploy/ElasticBeanstalk": "ApplicationName EnvironmentName",
}

func isConfigured(p c.Pass, action eval.Value) {
	category, _ := action.Get("ActionTypeId", "Category").Text()
	provider, _ := action.Get("ActionTypeId", "Provider").Text()
	missing := slices.DeleteFunc(strings.Fields(neededKeys[category+"/"+provider]), func(key string) bool { return !action.Get("Configuration", key).Absent() })
	if keys := wording.And(missing); len(missing) > 0 {
		p.Refuse(action.Get("Name").Use(), "has the %s action %s without %s", provider, action.Get("Name"), keys).Help("add %s to its Configuration", keys)
	}
}

func isCurated(_ c.Pass, environment eval.Value) eval.Truth {
	image, _ := environment.Get("Image").Text()
	return eval.Is(strings.HasPrefix(image, curated))
}

func imageFits(p c.Pass, environment eval.Value) {
	image, _ := environment.Get("Image").Text()
	if kind := environment.Get("Type"); strings.HasPrefix(image, curated) && strings.Contains(image, "aarch64") && kind.Is("LINUX_CONTAINER") == eval.Yes {
		p.Refuse(kind, "runs the ARM image %s in a LINUX_CONTAINER, which is x86", image).Help("write ARM_CONTAINER")
	}
}

func notReserved(p c.Pass, name eval.Value) {
	if strings.HasPrefix(name.Symbolic().Head(), "CODEBUILD_") {
		p.Refuse(name, "has the variable %s, whose prefix CodeBuild keeps for itself", name).Help("rename it")
	}
}
