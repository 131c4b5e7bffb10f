import { planOf, queue, type Submit } from './site.fixture';

const CLOSED = { aclSubmitApps: ' ', aclAdministerApps: ' ' };

function outcome(acls: Record<string, string>, submit: Submit, root: Record<string, string> = CLOSED) {
  const { diagnostics } = planOf(
    { xml: queue('root', root, queue('a', acls, queue('b'))) },
    { queue: 'a.b', ...submit },
  );
  return diagnostics.find(({ id }) => id.startsWith('fair-access'))?.id ?? 'allowed';
}

test.each<[Record<string, string>, Submit, string]>([
  [{ aclSubmitApps: 'bob,ann' }, {}, 'allowed'],
  [{ aclAdministerApps: 'ann' }, {}, 'allowed'],
  [{ aclSubmitApps: 'bob' }, {}, 'fair-access-denied'],
  [{ aclSubmitApps: 'bob' }, { user: undefined }, 'fair-access-assumed'],
  [{ aclSubmitApps: ' staff' }, { groups: ['x', 'staff'] }, 'allowed'],
  [{ aclSubmitApps: ' staff' }, {}, 'fair-access-assumed'],
  [{ aclSubmitApps: 'bob, ann' }, { groups: ['x'] }, 'fair-access-denied'],
])('%j and %j: %s', (acls, submit, expected) => expect(outcome(acls, submit)).toBe(expected));

test('root lets everyone in until both of its ACLs are set', () => {
  expect(outcome({ aclSubmitApps: 'bob' }, {}, { aclSubmitApps: ' ' })).toBe('allowed');
});
