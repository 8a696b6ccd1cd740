package bucket

import (
	c "github.com/deploylint/deploylint/rules/internal/constraint"
)

func replicas() []*c.Row {
	return []*c.Row{
		{Name: "replica-threshold", Source: c.Report("KensioSoftware/yulin#1187") + ", " + c.Preflight, In: replicationRules + "/Destination",
			When: c.When(c.Unset("ReplicationTime")), Forbids: []string{"Metrics/EventThreshold"}},
		{Name: "replica-key", Source: c.Preflight, In: replicationRules, When: c.When(c.Is("SourceSelectionCriteria/SseKmsEncryptedObjects/Status", "Enabled")),
			Needs: []string{"Destination/EncryptionConfiguration"}},
		{Name: "replica-markers", Source: c.Preflight, In: replicationRules, When: c.When(c.Set("Filter/TagFilter")), Key: "DeleteMarkerReplication/Status", Words: []string{"Disabled"}},
	}
}
