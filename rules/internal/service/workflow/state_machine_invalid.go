package workflow

import (
	"strings"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var _ = c.Add(&Family, "state-machine-invalid", report.Error, machines(machineRows))

func machines(rows func() []*c.Row) c.Table {
	return c.Table{Service: "Step Functions", Noun: "state machine", Types: []string{stack.StateMachineType}, Rows: rows}
}

var (
	e3601   = []string{"E3601"}
	create  = c.API("stepfunctions CreateStateMachine")
	logging = c.When(c.Set("Level"), c.IsNot("Level", "OFF"))
	// SAM refuses a machine with no definition, or with two.
	plain = c.When(c.Holds("", func(p c.Pass, _ eval.Value) eval.Truth { return eval.Is(!p.Owner.Generated()) }))
)

func machineRows() []*c.Row {
	return []*c.Row{
		{Name: "source", Source: c.Preflight, When: plain, OneOf: []string{"Definition", "DefinitionString", "DefinitionS3Location"}},
		{Name: "machine-name", Source: create, In: "StateMachineName", Check: machineName, Says: "A name has no white space, bracket, wildcard or other special character"},
		{Name: "syntax", Source: create, CfnLint: e3601, Check: readable, Says: "A definition in text is JSON, and one in a file is JSON or YAML"},
		{Name: "substitution", Source: "inferred, so a warning unless it leaves a Resource that is no ARN", Severity: report.Warning,
			Check: onStates(substitutions), Says: "Each `${name}` is in `DefinitionSubstitutions`"},

		{Name: "block", Source: c.CfnLint("E3601"), CfnLint: e3601, Check: onBlocks(blockShape),
			Says: "A definition, branch or item processor has `StartAt` and `States`"},
		{Name: "flow", Source: c.Preflight, CfnLint: e3601, Check: onBlocks(flow),
			Says: "`StartAt`, `Next` and `Default` name states of their own block. Every state is reachable, and one ends"},
		{Name: "state-name", Source: c.Preflight, CfnLint: e3601, Check: stateNames,
			Says: "The names of states are unique across all branches, and have at most 80 characters"},
		{Name: "type", Source: c.CfnLint("E3601"), CfnLint: e3601, Check: onStates(stateType), Says: "A state has a known `Type`"},
		{Name: "field", Source: c.Preflight, CfnLint: e3601, Check: onStates(fields),
			Says: "Fields belong to the state's type, in exact case, and exclude their `…Path` twins"},
		{Name: "next-or-end", Source: c.Preflight, CfnLint: e3601, Check: onStates(nextOrEnd, "Task", "Pass", "Wait", "Map", "Parallel"),
			Says: "Task, Pass, Wait, Map and Parallel have `Next` or `End: true`, and not both"},
		{Name: "required", Source: c.Preflight, CfnLint: e3601, Check: onStates(required),
			Says: "Wait has one of its four times, Map `ItemProcessor` or `Iterator`, Parallel a branch, Choice a rule, and Task a `Resource`"},
		{Name: "choice", Source: c.Preflight, CfnLint: e3601, Check: onStates(choices, "Choice"),
			Says: "A choice rule makes one test, and has `Next` at the top only"},
		{Name: "errors", Source: c.Preflight, CfnLint: e3601, Check: onStates(errorHandlers, "Task", "Map", "Parallel"),
			Says: "`ErrorEquals` is not empty, `States.ALL` is alone and last, and a catcher has `Next`"},
		{Name: "number", Source: c.Preflight, CfnLint: e3601, Check: onStates(numbers),
			Says: "Timeouts are 1 to 99,999,999, `BackoffRate` is 1 or more, and no count is negative"},

		{Name: "resource", Source: c.Preflight, CfnLint: e3601, Check: onStates(resourceIsARN, "Task"), Says: "`Resource` is an ARN"},
		{Name: "table-call", Source: c.Report("localstack/localstack#12210"), Check: onStates(tableCall, "Task"),
			Says: "Only `getItem`, `putItem`, `updateItem` and `deleteItem` of DynamoDB are called without `aws-sdk`"},
		{Name: "integration", Source: c.Preflight, Check: onStates(integration, "Task"),
			Says: "A service that has no jobs takes no `.sync`, and the common calls have their required parameters"},
		{Name: "express", Source: c.Preflight, When: c.When(c.Is("StateMachineType", "EXPRESS")), Check: onStates(express),
			Says: "An Express machine has no `.sync`, `.waitForTaskToken`, activity or distributed map"},
		{Name: "execution-type", Source: c.Preflight, Check: onStates(executionType, "Map"), Says: "A distributed map has an `ExecutionType`"},

		{Name: "log-destination", Source: create, In: "LoggingConfiguration", When: logging, Needs: []string{"Destinations"}},
		{Name: "log-destinations", Source: create, In: "LoggingConfiguration", When: logging, Key: "Destinations", Count: c.Between(1, 1)},
		{Name: "log-group", Source: create, In: "LoggingConfiguration", When: logging, Check: logGroup, Says: "The ARN of the log group ends with `:*`"},
	}
}

func logGroup(p c.Pass, configuration eval.Value) {
	for group := range configuration.All("Destinations/*/CloudWatchLogsLogGroup/LogGroupArn") {
		text := p.Env.Resolve(group.Symbolic())
		if tail := text.Tail(); strings.HasPrefix(text.Head(), "arn:") && tail != "" && !strings.HasSuffix(tail, "*") {
			p.Refuse(group, "logs to %s, which does not end with :*", group).Help("add :*, or write !GetAtt on the log group's Arn")
		}
	}
}

func machineName(p c.Pass, name eval.Value) {
	if text, _ := p.Stated(name); strings.ContainsAny(c.Written(text), " \t\n[]?*\"#%\\^|~`&,;:/") {
		p.Refuse(name, "has the name %s, with a character that a name cannot have", name).Help("use only letters, digits, - and _")
	}
}
