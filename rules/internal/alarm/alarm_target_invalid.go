package alarm

import (
	"github.com/deploylint/deploylint/internal/model/rollout"
	"github.com/deploylint/deploylint/internal/text/edit"
	"github.com/deploylint/deploylint/internal/text/tree"
	"github.com/deploylint/deploylint/report"
	"github.com/deploylint/deploylint/rules/internal/check"
)

var _ = Family.Add(check.Rule{ID: "alarm-target-invalid", Severity: report.Error, SeesRefused: true, Check: checkTargetInvalid})

func checkTargetInvalid(p *check.Pass) {
	for r := range rollout.Guarded(p.Stack) {
		if !r.MayHaveFault() {
			continue
		}
		for entry := range r.Entries() {
			if entry.Fault == rollout.GivesName {
				reportMonitor(p, r, entry)
			} else if fault := describeFault(p, r, entry); fault != "" {
				reportEntry(p, r, entry, fault)
			}
		}
	}
}

func describeFault(p *check.Pass, r *rollout.Rollout, entry rollout.Entry) string {
	switch entry.Fault {
	case rollout.GivesARN:
		return "is an ARN"
	case rollout.GivesOtherResource:
		target, _ := p.Target(entry.Value)
		return "refers to an " + target.Source.Type
	case rollout.GivesLogicalID:
		return "is a logical id as plain text"
	case rollout.GivesMap:
		// In a plain template the schema refuses a map.
		if r.Subject.Generated() {
			return "is a map"
		}
	}
	return ""
}

func reportEntry(p *check.Pass, r *rollout.Rollout, entry rollout.Entry, fault string) {
	finding := p.Report(entry.Value, "alarms are listed by name and %s %s, so it names no alarm and will not stop a bad release",
		entry.Value, fault).
		Help("list the alarm with a Ref, or by its AlarmName")
	// What ECS and Auto Scaling make of an ARN is not documented.
	if entry.Fault == rollout.GivesARN && (r.Kind == rollout.ECS || r.Kind == rollout.Daemon || r.Kind == rollout.AutoScaling) {
		finding.Severity(report.Warning)
	}
	if entry.Alarm == nil {
		return
	}
	ref := tree.NewRef(entry.Alarm.ID)
	finding.Note(entry.Alarm, "the alarm")
	if p.DependsOn(entry.Alarm, r.Subject) {
		finding.Help("give the alarm an AlarmName and list that name; a Ref would close a dependency cycle")
		return
	}
	finding.Help("write %s", ref).Fix("write "+ref.String(), edit.Replace(entry.Value.Use(), ref))
}

func reportMonitor(p *check.Pass, r *rollout.Rollout, entry rollout.Entry) {
	arn := tree.NewGetAtt(entry.Alarm.ID, "Arn")
	finding := p.Report(entry.Value, "a monitor of %s needs an alarm's ARN and %s is not one, so it will not stop a bad release", r, entry.Value).
		Help("write !GetAtt %s.Arn", entry.Alarm.ID).
		Note(entry.Alarm, "the alarm")
	if !p.DependsOn(entry.Alarm, r.Subject) {
		finding.Fix("use the alarm's ARN", edit.Replace(entry.Value.Use(), arn))
	}
}
