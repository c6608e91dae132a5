import "reflect-metadata";
import { createPrivateKey, KeyObject, randomBytes, type webcrypto, X509Certificate } from "node:crypto";
import { isIP } from "node:net";
import { AsnConvert } from "@peculiar/asn1-schema";
import * as asn1 from "@peculiar/asn1-x509";
import * as x509 from "@peculiar/x509";
import { replaceFile } from "../replace-file.ts";
import { CERTIFIED_DOMAINS } from "./names.ts";

const DAY_MS = 86_400_000;
const LEAF_MS = 90 * DAY_MS;
/** Fixed, as a board with no clock of its own may make it in 1970. */
const AUTHORITY_TIME = { notBefore: new Date("2025-01-01"), notAfter: new Date("2049-12-31") };
const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

const RANGES = ["10.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.168.0.0/16"];

const newKeys = (): Promise<webcrypto.CryptoKeyPair> => crypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);

/** One file has both, so that a power cut cannot leave a key beside another's certificate. */
function store(path: string, made: x509.X509Certificate, key: webcrypto.CryptoKey): X509Certificate {
  const pem = `${made.toString("pem")}\n${KeyObject.from(key).export({ type: "pkcs8", format: "pem" })}`;
  replaceFile(path, pem);
  return new X509Certificate(pem);
}

export async function makeAuthority(path: string): Promise<X509Certificate> {
  const keys = await newKeys();
  const bases = [...CERTIFIED_DOMAINS.map((dNSName) => ({ dNSName })), ...RANGES.map((iPAddress) => ({ iPAddress }))];
  const subtrees = bases.map((base) => new asn1.GeneralSubtree({ base: new asn1.GeneralName(base) }));
  const constraints = new asn1.NameConstraints({ permittedSubtrees: new asn1.GeneralSubtrees(subtrees) });
  const made = await x509.X509CertificateGenerator.createSelfSigned({
    name: `CN=Skillet ${randomBytes(3).toString("hex")}`,
    keys,
    ...AUTHORITY_TIME,
    signingAlgorithm: ALGORITHM,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      new x509.Extension(asn1.id_ce_nameConstraints, true, AsnConvert.serialize(constraints)),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return store(path, made, keys.privateKey);
}

export async function makeLeaf(
  path: string,
  authorityPem: string,
  names: string[],
  nowMs: number,
): Promise<X509Certificate> {
  const keys = await newKeys();
  const issuer = new x509.X509Certificate(new X509Certificate(authorityPem).toString());
  const made = await x509.X509CertificateGenerator.create({
    subject: "O=Skillet",
    issuer: issuer.subject,
    publicKey: keys.publicKey,
    signingKey: createPrivateKey(authorityPem).toCryptoKey(ALGORITHM, false, ["sign"]),
    notBefore: new Date(nowMs - DAY_MS),
    notAfter: new Date(nowMs + LEAF_MS),
    signingAlgorithm: ALGORITHM,
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      new x509.SubjectAlternativeNameExtension(names.map((value) => ({ type: isIP(value) ? "ip" : "dns", value }))),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  return store(path, made, keys.privateKey);
}
