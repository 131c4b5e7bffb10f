import type { Diagnostic } from '@allot/core';
import * as E from 'fp-ts/Either';
import { report } from './url-rules';

/** A ResourceManager's address, with what may be printed kept apart from what may not. */
export interface Address {
  /** Scheme, host, port and any gateway's prefix, without a final slash. */
  readonly base: string;
  /** Hadoop's `user.name`, the only part of the query that is kept. */
  readonly user?: string;
  readonly login?: { readonly origin: string; readonly authorization: string };
}

/** People paste whatever page their browser shows. */
const PAGE = /\/(?:ws\/v1|cluster|ui2|conf)(?:\/.*)?$|\/+$/;

const unescaped = (text: string): Buffer =>
  Buffer.from(
    text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
    'latin1',
  );

export function parseAddress(text: string): E.Either<Diagnostic, Address> {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // An @ after the host means that a password's / ? or # was taken for the end of the host.
  const afterHost = url && `${url.pathname}${url.search.replace(/user\.name=[^&]*/, '')}${url.hash}`;
  if (url === undefined || !/^https?:$/.test(url.protocol) || afterHost?.includes('@')) {
    const remedy = 'Write it as http://HOST:8088, and percent-encode any / ? # or @ in a password.';
    return E.left(report('url-invalid', 'The URL of the ResourceManager is not valid.', { remedy }));
  }
  const authorization = `Basic ${unescaped(`${url.username}:${url.password}`).toString('base64')}`;
  return E.right({
    base: url.origin + url.pathname.replace(PAGE, ''),
    user: url.searchParams.get('user.name') ?? undefined,
    login: url.username === '' && url.password === '' ? undefined : { origin: url.origin, authorization },
  });
}
