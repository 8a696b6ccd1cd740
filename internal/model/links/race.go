package links

import (
	"fmt"
	"iter"
	"slices"

	"github.com/deploylint/deploylint/internal/model/eval"
	"github.com/deploylint/deploylint/internal/model/iam"
	"github.com/deploylint/deploylint/internal/model/stack"
)

// Race is a resource that can be created before another that it needs.
type Race struct {
	// Link is the setting that has the need. Its From is the resource that can come too early, and its To the one to wait for.
	Link
	// Because says why, such as "attaches its gateway".
	Because string
	// Lost says that To waits for From, so that the order is always wrong.
	Lost bool
	// Inferred says that no document or report confirms the need, and Seldom that the race is seldom lost.
	Inferred, Seldom bool
}

// String says what is wrong, and what comes of it.
func (r Race) String() string {
	switch {
	case r.Lost && r.Inferred:
		return fmt.Sprintf("%s is always created before %s, which %s, so the first deployment is likely to fail", Name(r.From), Name(r.To), r.Because)
	case r.Lost:
		return fmt.Sprintf("%s is always created before %s, which %s, so the first deployment fails", Name(r.From), Name(r.To), r.Because)
	}
	return fmt.Sprintf("%s does not wait for %s, which %s, so the first deployment can fail", Name(r.From), Name(r.To), r.Because)
}

// race reports whether a link's resource waits for none of some candidates, of which any one would do.
func (j *Judge) race(l Link, because string, candidates []*stack.Resource) (Race, bool) {
	awaited := func(r *stack.Resource) bool { return r == l.From || j.Waits(l.From, r) }
	misspelt := func(reference stack.Reference) bool { return reference.Via == "DependsOn" && reference.Target == nil }
	if slices.ContainsFunc(candidates, awaited) || j.stack.Open || j.rewritten(l.From) ||
		l.From.Source.Node.Open() || slices.ContainsFunc(l.From.References(), misspelt) {
		return Race{}, false
	}
	race := Race{Link: Link{From: l.From, Caller: l.From, At: l.At, State: l.State, Verb: WaitsFor}, Because: because}
	for _, r := range candidates {
		lost := j.AlwaysWaits(r, l.From)
		if (race.To == nil || !lost) && r.Exists() == eval.Yes {
			if race.To, race.Lost = r, lost; !lost {
				break
			}
		}
	}
	return race, race.To != nil
}

// GrantRaces returns the races of a link that AWS tries at creation, for the policies that alone grant it.
func (j *Judge) GrantRaces(l Link) (races []Race) {
	if l.Trial == Untried {
		return nil
	}
	for _, need := range l.Needs {
		var grantors []*stack.Resource
		switch l.Access {
		case AsRole:
			grantors = j.roleGrantors(l, need)
		case AsService:
			grantors = j.policyGrantors(l, need)
		}
		if len(grantors) == 0 {
			continue
		}
		race, found := j.race(l, "alone lets "+l.Subject()+" reach "+l.Object, grantors)
		if l.Caller == l.From {
			race.Because = "alone lets it reach " + l.Object
		}
		if found && !slices.ContainsFunc(races, func(other Race) bool { return other.To == race.To }) {
			race.Inferred = l.Trial == PresumablyTried
			races = append(races, race)
		}
	}
	return races
}

// roleGrantors returns the separate policies that alone meet a need of a role.
func (j *Judge) roleGrantors(l Link, need Need) (grantors []*stack.Resource) {
	role, known := iam.RoleOf(j.stack, l.Role)
	if !known || !role.MayHaveAttached() || j.hidden(role.Resource) {
		return nil
	}
	for _, action := range need.Actions {
		if quick := j.Grants.QuickRoleGrantor(role, action, need.On...); quick == role.Resource || j.Waits(l.From, quick) {
			return nil
		}
		grantors = append(grantors, role.Grantors(action, need.On...)...)
	}
	if len(grantors) == 0 || slices.Contains(grantors, role.Resource) || j.targetAdmits(l, role, need) {
		return nil
	}
	return grantors
}

// policyGrantors returns the permissions or policies that alone admit a service.
func (j *Judge) policyGrantors(l Link, need Need) (grantors []*stack.Resource) {
	if l.To == nil || j.hidden(l.To) || j.admittedOtherwise(l) {
		return nil
	}
	for _, call := range l.calls(need) {
		if quick := j.Grants.QuickGrantor(l.To, call); quick != nil && j.Waits(l.From, quick) {
			return nil
		}
		grantors = append(grantors, j.Grants.Grantors(l.To, call)...)
	}
	if slices.ContainsFunc(grantors, func(policy *stack.Resource) bool {
		return policy == l.To || j.Grants.Attaches(policy, l.To) != eval.Yes
	}) {
		return nil
	}
	return grantors
}

// Races yields the races that follow from the table of prerequisites, each in scenarios of its own.
func (j *Judge) Races() iter.Seq[Race] {
	return func(yield func(Race) bool) {
		for _, r := range j.stack.Deployed {
			all := prerequisitesByType()[r.Type]
			for i := range all {
				if !j.racesFor(r, &all[i], yield) {
					return
				}
			}
		}
	}
}

func (j *Judge) racesFor(r *stack.Resource, before *prerequisite, yield func(Race) bool) bool {
	if !eval.MayHold(r.PropertiesNode(), before.holder, before.key) {
		return true
	}
	return eachSetting(r, r.Get, before.holder, before.key, func(holder, value eval.Value) bool {
		candidates := before.find(site{j, r, holder, value})
		if len(candidates) == 0 {
			return true
		}
		race, found := j.race(Link{From: r, At: value}, before.because, candidates)
		race.Inferred, race.Seldom = before.inferred, before.seldom
		return !found || yield(race)
	})
}
