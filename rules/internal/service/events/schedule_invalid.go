package events

import (
	"strings"
	"time"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/fault"
	"github.com/deploylint/deploylint/internal/model/schedule"
	"github.com/deploylint/deploylint/internal/model/stack"
	"github.com/deploylint/deploylint/report"
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

const (
	scheduleType = "AWS::Scheduler::Schedule"
	// inferredFromRules is the source of a schedule that is read as EventBridge's for want of a grammar of its own.
	inferredFromRules = "Inferred from EventBridge's schedules"
)

var _ = c.Add(&Family, "schedule-invalid", report.Error, scheduleTables...)

var scheduleTables = []c.Table{
	{Service: "EventBridge", Noun: "rule", Types: []string{stack.RuleType}, Rows: eventBridgeRuleRows},
	{Service: "EventBridge Scheduler", Noun: "schedule", Types: []string{scheduleType}, Rows: scheduleRows},
	{Service: "EventBridge Scheduler", Noun: "schedule group", Types: []string{"AWS::Scheduler::ScheduleGroup"}, Rows: scheduleGroupRows},
	scheduled("Auto Scaling", "scheduled action", "AWS::AutoScaling::ScheduledAction", "Recurrence", schedule.Recurrence, c.Preflight,
		"An Auto Scaling `Recurrence` is 5 bare fields, without `?`"),
	scheduled("Application Auto Scaling", "scalable target", "AWS::ApplicationAutoScaling::ScalableTarget", "ScheduledActions/*/Schedule",
		schedule.ScalableTarget, c.API("application-autoscaling PutScheduledAction"), "Application Auto Scaling takes `at()`, `rate()` or `cron()`"),
	scheduled("Secrets Manager", "rotation schedule", "AWS::SecretsManager::RotationSchedule", "RotationRules/ScheduleExpression", schedule.Rotation,
		c.Preflight, "A secret rotates every 4 to 23 hours or 1 to 1,000 days, at minute 0"),
	scheduled("Systems Manager", "association", "AWS::SSM::Association", "ScheduleExpression", schedule.Association, c.Preflight,
		"An association runs at most every 30 minutes, and names no month"),
	scheduled("Systems Manager", "maintenance window", "AWS::SSM::MaintenanceWindow", "Schedule", schedule.MaintenanceWindow, c.Preflight,
		"A maintenance window takes `at()`, `rate()`, or `cron()` with 6 or 7 fields"),
	scheduled("Glue", "crawler", "AWS::Glue::Crawler", "Schedule/ScheduleExpression", schedule.Glue, c.Preflight, "A Glue crawler takes only `cron()`"),
	scheduled("Glue", "trigger", "AWS::Glue::Trigger", "Schedule", schedule.Glue, c.Preflight, "A Glue trigger takes only `cron()`"),
	scheduled("Redshift", "Redshift action", "AWS::Redshift::ScheduledAction", "Schedule", schedule.Redshift, c.Preflight,
		"A Redshift action takes `at()` or `cron()`"),
	scheduled("Synthetics", "canary", "AWS::Synthetics::Canary", "Schedule/Expression", schedule.Canary, c.API("synthetics CanaryScheduleInput"),
		"A canary takes `cron()`, or `rate()` from 0 to 1 hour (warning)"),
	inferred("Backup", "backup plan", "AWS::Backup::BackupPlan", "BackupPlan/BackupPlanRule/*/ScheduleExpression"),
	inferred("Backup", "restore testing plan", "AWS::Backup::RestoreTestingPlan", "ScheduleExpression"),
	inferred("Data Lifecycle Manager", "lifecycle policy", "AWS::DLM::LifecyclePolicy", "PolicyDetails/Schedules/*/CreateRule/CronExpression"),
	inferred("DataBrew", "DataBrew schedule", "AWS::DataBrew::Schedule", "CronExpression"),
	inferred("DataSync", "DataSync task", "AWS::DataSync::Task", "Schedule/ScheduleExpression"),
	inferred("Timestream", "scheduled query", "AWS::Timestream::ScheduledQuery", "ScheduleConfiguration/ScheduleExpression"),
}

func eventBridgeRuleRows() []*c.Row {
	return []*c.Row{
		{Name: "rule", Source: c.CfnLint("E3027") + ", " + c.Preflight, CfnLint: []string{"E3027"}, In: "ScheduleExpression", Check: reads(schedule.Rule),
			Says: "A rule takes `rate()`, with a singular unit only for 1, or `cron()` with 6 fields"},
		{Name: "custom-bus", Source: c.Preflight, In: "EventBusName", When: c.When(c.Set("/ScheduleExpression")), Check: defaultBus,
			Says: "A rule with a schedule is on the default bus"},
	}
}

func scheduleRows() []*c.Row {
	return []*c.Row{
		{Name: "scheduler", Source: c.Preflight, In: "ScheduleExpression", Check: reads(schedule.Scheduler),
			Says: "Scheduler takes `rate()`, `at()`, or `cron()` with 5 or 6 fields, in any letter case"},
		{Name: "window-missing", Source: c.Preflight, In: "FlexibleTimeWindow", When: c.When(c.Is("Mode", "FLEXIBLE")),
			Needs: []string{"MaximumWindowInMinutes"}, Help: "add MaximumWindowInMinutes, from 1 to 1440, or set Mode to 'OFF'"},
		{Name: "window-unwanted", Source: c.Preflight, In: "FlexibleTimeWindow", When: c.When(c.Is("Mode", "OFF")),
			Forbids: []string{"MaximumWindowInMinutes"}},
		{Name: "dates", Source: c.Preflight, Check: dates, Says: "`StartDate` and `EndDate` have milliseconds, and are in that order"},
	}
}

func scheduleGroupRows() []*c.Row {
	return []*c.Row{
		{Name: "default-group", Source: c.Preflight, In: "Name", Check: notDefault, Says: "A schedule group is not named `default`"},
	}
}

// scheduled returns the table of a type whose one constraint is its schedule.
func scheduled(service, noun, resourceType, path string, dialect *schedule.Dialect, source, says string) c.Table {
	return c.Table{Service: service, Noun: noun, Types: []string{resourceType}, Rows: func() []*c.Row {
		return []*c.Row{{Name: strings.ToLower(strings.ReplaceAll(noun, " ", "-")), Source: source, Says: says, In: path, Check: reads(dialect)}}
	}}
}

func inferred(service, noun, resourceType, path string) c.Table {
	return scheduled(service, noun, resourceType, path, schedule.Other, inferredFromRules, "A "+noun+" has a well-formed schedule (warning)")
}

func reads(dialect *schedule.Dialect) func(c.Pass, eval.Value) {
	return func(p c.Pass, expression eval.Value) {
		p.Parse(expression, "an expression", func(text string) *fault.Fault {
			if text == "" {
				return nil // most services take it for absent
			}
			_, found := dialect.Parse(text)
			return found
		})
	}
}

func defaultBus(p c.Pass, bus eval.Value) {
	id := p.Identify(bus.Symbolic())
	name := bus.Symbolic()
	if len(id.Name) > 0 {
		name = id.Name
	}
	if id.Resource.Is(busType) || bus.Given() == eval.Yes && p.Env.Equal(name, eval.Text("default")) == eval.No && isBusName(p, name) {
		p.Refuse(bus, "has a schedule on the bus %s, and only the default bus runs schedules", bus).
			Help("remove EventBusName, or use an %s with this bus as its target", scheduleType)
	}
}

// isBusName reports whether a text is surely a name, and not an ARN that may end in default.
func isBusName(p c.Pass, text eval.String) bool {
	text = p.Env.Resolve(text)
	return eval.Compare(text, eval.Concat(eval.Text("arn:"), eval.String{{Kind: eval.Opaque}}, eval.Text("/default"))) == eval.No
}

func notDefault(p c.Pass, name eval.Value) {
	if name.Is("default") == eval.Yes {
		p.Refuse(name, "is named default, which every account has already").Help("choose another name, or remove the resource and use the default one")
	}
}

func dates(p c.Pass, properties eval.Value) {
	start, hasStart := date(p, properties, "StartDate")
	end, hasEnd := date(p, properties, "EndDate")
	if hasStart && hasEnd && !start.Before(end) {
		p.Refuse(properties.Get("StartDate"), "starts at %s, which is not before its end at %s", properties.Get("StartDate"), properties.Get("EndDate")).
			Help("move StartDate before EndDate").Note(properties.Get("EndDate"), "the end")
	}
}

// date reads a date. Only one that lacks its milliseconds is known to be refused.
func date(p c.Pass, properties eval.Value, key string) (time.Time, bool) {
	value := properties.Get(key)
	text, _ := value.Text()
	when, err := time.Parse(time.RFC3339Nano, text)
	if text == "" || err == nil && strings.Contains(text, ".") {
		return when, err == nil
	}
	p.Doubting(strings.Contains(text, ".")).Refuse(value, "has %s %s, which is not of the form yyyy-mm-ddThh:mm:ss.SSSZ", key, value).
		Help("write it in UTC with milliseconds, as in '2035-01-31T06:00:00.000Z'")
	return when, false
}
