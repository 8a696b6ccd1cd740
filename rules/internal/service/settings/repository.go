package settings

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	lifecycleText = "LifecyclePolicy/LifecyclePolicyText"
	selections    = lifecycleText + "/rules/*/selection"
)

var (
	lifecycleGuide = c.Report("aws/aws-cdk#28432")
	tagLists       = []string{"tagPrefixList", "tagPatternList"}
)

var repositories = c.Table{Service: "ECR", Noun: "repository", Types: []string{"AWS::ECR::Repository"}, Rows: repositoryRows}

func repositoryRows() []*c.Row {
	return []*c.Row{
		{Name: "lifecycle-json", Source: c.API("ecr PutLifecyclePolicy"), In: lifecycleText, Says: "A repository's lifecycle policy is JSON",
			Check: func(p c.Pass, text eval.Value) { p.RefuseNotJSON(text, "a lifecycle policy", "write it as JSON") }},
		{Name: "lifecycle-tagged", Source: lifecycleGuide, In: selections, When: c.When(c.Is("tagStatus", "tagged")), OneOf: tagLists},
		{Name: "lifecycle-untagged", Source: lifecycleGuide, In: selections, When: c.When(c.Is("tagStatus", "untagged", "any")), Forbids: tagLists},
	}
}
