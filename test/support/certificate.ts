// A certificate that nobody trusts, made afresh so that the repository holds no private key.
import { sign } from 'node:crypto';

function der(tag, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const { length } = content;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}

const sequence = (...parts) => der(0x30, ...parts);
const ECDSA_WITH_SHA256 = sequence(der(6, Buffer.from('2a8648ce3d040302', 'hex')));
const NAME = sequence(der(0x31, sequence(der(6, [0x55, 4, 3]), der(12, 'localhost'))));
const VALIDITY = sequence(der(0x17, '200101000000Z'), der(0x18, '99991231235959Z'));

export function selfSignedCertificate(privateKey, publicKey) {
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const body = sequence(der(2, [1]), ECDSA_WITH_SHA256, NAME, VALIDITY, NAME, key);
  const certificate = sequence(body, ECDSA_WITH_SHA256, der(3, [0], sign('sha256', body, privateKey)));
  return `-----BEGIN CERTIFICATE-----\n${certificate.toString('base64')}\n-----END CERTIFICATE-----\n`;
}
