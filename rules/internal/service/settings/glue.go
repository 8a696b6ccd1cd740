package settings

import (
	"github.com/deploylint/deploylint/internal/model/eval"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

var pythonShell = c.Is("Command/Name", "pythonshell")

var glueJobs = c.Table{Service: "Glue", Noun: "job", Types: []string{"AWS::Glue::Job"}, Rows: glueJobRows}

func glueJobRows() []*c.Row {
	return []*c.Row{
		{Name: "job-workers", Source: c.Report("aws/aws-cdk#26241"), Together: []string{"WorkerType", "NumberOfWorkers"}},
		{Name: "job-capacity", Source: c.Preflight, When: c.When(c.Set("WorkerType"), c.Set("NumberOfWorkers")), Forbids: []string{"MaxCapacity"}},
		{Name: "job-one-worker", Source: c.Preflight, When: c.When(c.Is("WorkerType", "G.1X", "G.2X", "G.025X")), Key: "NumberOfWorkers", Range: c.AtLeast(2)},
		{Name: "job-shell-workers", Source: c.Preflight, When: c.When(pythonShell), Forbids: []string{"WorkerType"}, Help: "size it with MaxCapacity: 0.0625 or 1"},
		{Name: "job-shell-capacity", Source: c.Preflight, When: c.When(pythonShell), Key: "MaxCapacity", Range: c.AtMost(1)},
		{Name: "job-quarter-worker", Source: c.Preflight, When: c.When(c.Is("Command/Name", "glueetl")), Key: "WorkerType", Refuses: []string{"G.025X"}},
	}
}

var glueCrawlers = c.Table{Service: "Glue", Noun: "crawler", Types: []string{"AWS::Glue::Crawler"}, Rows: glueCrawlerRows}

func glueCrawlerRows() []*c.Row {
	return []*c.Row{
		{Name: "crawler-database", Source: c.Preflight, When: c.When(c.Unset("Targets/CatalogTargets"), c.Set("Targets")), Needs: []string{"DatabaseName"}},
		{Name: "crawler-configuration", Source: c.Preflight, In: "Configuration", Says: "A crawler's `Configuration` is JSON",
			Check: func(p c.Pass, text eval.Value) {
				p.RefuseNotJSON(text, "a Configuration", `write JSON, such as {"Version": 1.0}`)
			}},
	}
}

var glueTriggers = c.Table{Service: "Glue", Noun: "trigger", Types: []string{"AWS::Glue::Trigger"}, Rows: glueTriggerRows}

func glueTriggerRows() []*c.Row {
	return []*c.Row{
		{Name: "trigger-schedule", Source: c.Preflight, When: c.When(c.Is("Type", "SCHEDULED")), Needs: []string{"Schedule"}},
		{Name: "trigger-predicate", Source: c.Preflight, When: c.When(c.Is("Type", "CONDITIONAL")), Needs: []string{"Predicate"}},
		{Name: "trigger-start", Source: c.Preflight, When: c.When(c.Is("Type", "ON_DEMAND")), Key: "StartOnCreation", Refuses: []string{"true"}},
		{Name: "trigger-logical", Source: c.Preflight, In: "Predicate", When: c.When(c.Several("Conditions")), Needs: []string{"Logical"}},
	}
}
